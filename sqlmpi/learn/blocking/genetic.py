"""BGP: blocking schemes evolved as trees of AND and OR (Evangelista and others)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from sqlmpi.learn.blocking.evidence import Conjunction, Evidence, Search, absorb


@dataclass(frozen=True)
class Settings:
    """The defaults are table 3 of the paper. A lone predicate has depth 1."""

    generations: int = 5
    depth: int = 4
    population: int = 100
    elite: int = 4
    mutation: float = 0.95
    mutation_depth: int = 3


PUBLISHED = Settings()
TOURNAMENT = 4  # the paper does not say how parents are chosen
RAGGED = 0.25  # the chance that a branch ends early


class Node(NamedTuple):
    is_and: bool
    left: "Tree"
    right: "Tree"


Tree = int | Node
Path = tuple[bool, ...]  # from the root: True goes left


def conjunctions(tree: Tree) -> list[Conjunction]:
    """The tree in disjunctive normal form."""
    if isinstance(tree, int):
        return [frozenset([tree])]
    left, right = conjunctions(tree.left), conjunctions(tree.right)
    return absorb([a | b for a in left for b in right] if tree.is_and else left + right)


def depth(tree: Tree) -> int:
    return 1 if isinstance(tree, int) else 1 + max(depth(tree.left), depth(tree.right))


def fitness(completeness: float, reduction: float, conjunction_count: int) -> float:
    """Equation 1: the harmonic mean of PC and RR, plus a hundredth for each conjunction."""
    both = completeness + reduction
    return (2 * completeness * reduction / both if both else 0.0) + conjunction_count / 100


def evolve(
    evidence: Evidence,
    allowed: Sequence[int],
    budget: float,
    seed: int,
    settings: Settings = PUBLISHED,
) -> Search:
    """The fittest scheme of the last generation. Any within the budget beats any beyond it."""
    random = Random(seed)

    def merit(tree: Tree) -> tuple[float, float]:
        scheme = conjunctions(tree)
        pairs = evidence.pairs.count(scheme)
        completeness = evidence.links.count(scheme) / max(evidence.links.total, 1)
        reduction = 1 - pairs / max(evidence.pairs.total, 1)
        return -max(pairs - budget, 0), fitness(completeness, reduction, len(scheme))

    def parent(ranked: list[Tree]) -> Tree:
        return ranked[min(random.randrange(len(ranked)) for _ in range(TOURNAMENT))]

    def child(ranked: list[Tree]) -> Tree:
        tree = crossover(parent(ranked), parent(ranked), settings.depth, random)
        if random.random() < settings.mutation:
            tree = mutate(tree, allowed, settings, random)
        return tree

    ranked = [grow(allowed, settings.depth, random) for _ in range(settings.population)]
    ranked.sort(key=merit, reverse=True)
    for _ in range(settings.generations - 1):
        children = [child(ranked) for _ in range(settings.population - settings.elite)]
        ranked = sorted(ranked[: settings.elite] + children, key=merit, reverse=True)
    tried = settings.generations * settings.population
    return Search(conjunctions(ranked[0]), tried, len(allowed))


def grow(allowed: Sequence[int], levels: int, random: Random) -> Tree:
    """Koza's ramped half-and-half: a tree of any depth from 2, and as often full as ragged."""
    ending = random.choice((0, RAGGED))

    def branch(levels: int) -> Tree:
        if levels == 1 or random.random() < ending:
            return random.choice(allowed)
        return Node(random.random() < 0.5, branch(levels - 1), branch(levels - 1))

    return branch(random.randint(min(2, levels), levels))


def crossover(mother: Tree, father: Tree, levels: int, random: Random) -> Tree:
    """The mother, with one subtree replaced by one of the father's that fits there."""
    path, _ = random.choice(list(_subtrees(mother)))
    fitting = [tree for _, tree in _subtrees(father) if len(path) + depth(tree) <= levels]
    return _graft(mother, path, random.choice(fitting))


def mutate(tree: Tree, allowed: Sequence[int], settings: Settings, random: Random) -> Tree:
    path, _ = random.choice(list(_subtrees(tree)))
    room = min(settings.mutation_depth, settings.depth - len(path))
    return _graft(tree, path, grow(allowed, room, random))


def _subtrees(tree: Tree, path: Path = ()) -> Iterator[tuple[Path, Tree]]:
    yield path, tree
    if isinstance(tree, Node):
        yield from _subtrees(tree.left, (*path, True))
        yield from _subtrees(tree.right, (*path, False))


def _graft(tree: Tree, path: Path, branch: Tree) -> Tree:
    if not path or isinstance(tree, int):
        return branch
    if path[0]:
        return tree._replace(left=_graft(tree.left, path[1:], branch))
    return tree._replace(right=_graft(tree.right, path[1:], branch))
