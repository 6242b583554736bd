"""From the scored pairs of one source to its entities.

Connected components would let one record join two people, so clusters merge on all the pairs
between them. Known pairs merge whatever they score, and no entity holds a cannot-link.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlmpi.db.script import Script
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.estimates import overconfidence
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.metrics import measure

ROUNDS = 10  # each at least halves the clusters of a well-connected entity, and mostly finishes it
WAITING = 4  # the rounds that a cluster with a cannot-link sits out
FLOOR, TIE = -7000, 500  # thousandths of a logit: what an unscored pair counts as, and a near tie


@dataclass(frozen=True)
class Bars:
    """What a merge needs, as probabilities in millionths."""

    pair: int  # of two single records
    large: int = 50  # more records than this make their own values look common, and need less

    @property
    def mean(self) -> int:
        """Over the pairs of two clusters, many of which are too sparse to say anything."""
        return self.pair * 9 // 20

    @property
    def support(self) -> int:
        """More than one record could supply, so that one which resembles two cannot join them."""
        return max(1_010_000, self.pair * 3 // 2)


def cluster(script: Script, pair: PairPlan, model: Model) -> None:
    """Makes tmp_PAIR_entities and tmp_PAIR_decided from tmp_PAIR_scored."""
    tmp = partial(script.tmp, pair.name)
    scores: dict[str, Any] = {"pair": pair, "prior": round(1000 * (model.prior or 0))}
    bars = Bars(round(1_000_000 * pair.spec.threshold))
    if pair.spec.precision:
        factor = overconfidence(model)
        script.create(tmp("caution"), "cluster/caution.sql", overconfidence=factor, **scores)
        measure(script, pair.name, "resolve", ["raised_threshold"], "cluster/raised.sql", pair=pair)
    evidence = script.create(tmp("pair_evidence"), "cluster/evidence.sql", floor=FLOOR, **scores)
    labelled = tmp("labelled") in script.scratch
    nodes = script.create(
        tmp("nodes"), "cluster/nodes.sql", pair=pair, evidence=evidence, labelled=labelled
    )
    edges = script.create(
        tmp("edges_0"), "cluster/edges.sql", pair=pair, evidence=evidence, nodes=nodes
    )
    script.drop(evidence)
    if labelled:
        moves = _merge_with_labels(script, pair, model, nodes, edges, bars)
    else:
        moves = _merge(script, pair, edges, bars)
    clusters = script.create(tmp("clusters"), "cluster/clusters.sql", nodes=nodes, moves=moves)
    torn = script.create(
        tmp("torn"), "cluster/torn.sql", edges=edges, clusters=clusters, bars=bars, tie=TIE
    )
    entities = script.create(
        tmp("entities"), "cluster/entities.sql", pair=pair, clusters=clusters, torn=torn
    )
    figures = ["entities", "with_duplicates", "largest", "torn_records"]
    measure(
        script, pair.name, "resolve", figures, "cluster/figures.sql", entities=entities, torn=torn
    )
    script.drop(edges, nodes, clusters, torn)
    script.create(tmp("decided"), "cluster/decided.sql", entities=entities, **scores)


def _merge_with_labels(
    script: Script, pair: PairPlan, model: Model, nodes: str, edges: str, bars: Bars
) -> list[str]:
    """A label may be wrong, so it moves one of its records, and not that one's whole entity."""
    tmp = partial(script.tmp, pair.name)
    comparer = Comparer(script, pair)
    labelled = script.view(tmp("labelled_matches"), "cluster/labelled.sql", pair=pair)
    comparer.offer_pairs(labelled, "The labelled matches are scored like any pair.")
    matches = script.create(
        tmp("matches"),
        "cluster/matches.sql",
        joins=comparer.joins,
        pair=pair,
        nodes=nodes,
        scores=comparer.scores(model.expression(pair)),
        prior=round(1000 * (model.prior or 0)),
        floor=FLOOR,
    )
    given: dict[str, Any] = {"edges": edges, "matches": matches}
    unbound = script.create(tmp("unbound"), "cluster/unbound.sql", **given)
    moves = _merge(script, pair, unbound, bars, "unbound")
    clusters = script.create(tmp("homes"), "cluster/clusters.sql", nodes=nodes, moves=moves)
    parts = script.create(tmp("parts"), "cluster/parts.sql", clusters=clusters, **given)
    bound = script.create(tmp("bound"), "cluster/bound.sql", parts=parts, **given)
    return [parts, *_merge(script, pair, bound, bars)]


def _merge(script: Script, pair: PairPlan, edges: str, bars: Bars, *stem: str) -> list[str]:
    """Each round's table of moves. The rule for merging stands once, as a view over the edges."""
    tmp = partial(script.tmp, pair.name, *stem)
    moves = []
    for number in range(1, ROUNDS + 1):
        sentence = f"Round {number} starts from these edges."
        template = "cluster/unwary.sql" if number <= WAITING else "cluster/all_of.sql"
        script.view(tmp("edges"), template, table=edges, round=number, sentence=sentence)
        if number == 1:
            script.view(tmp("merges"), "cluster/merges.sql", edges=tmp("edges"), bars=bars)
        sentence = f"Merge clusters, round {number}."
        moves.append(tmp("moves", number))
        script.create(moves[-1], "cluster/all_of.sql", table=tmp("merges"), sentence=sentence)
        tables: dict[str, Any] = {"edges": edges, "moves": moves[-1], "round": number}
        edges = script.create(tmp("edges", number), "cluster/contracted.sql", **tables)
    script.check("cluster/unfinished.sql", pair=pair, edges=edges, rounds=ROUNDS, bars=bars)
    return moves
