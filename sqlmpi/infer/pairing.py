"""Which field of one file corresponds to which of another: by header, content and plain links."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from sqlmpi.infer import headers
from sqlmpi.infer.columns import Connection, Profile, fetch
from sqlmpi.infer.evidence import PlainLinks
from sqlmpi.infer.fields import Field
from sqlmpi.infer.match import Match, disjoint

FEW = 12  # up to this many attributes, a useless one costs little
_MOST_RIVALS, _MOST_SPARE = 30, 5
_CONTACTS = ("phone", "email")
_RUN_BONUS = 2.5  # a whole code says more than its pieces, though fewer of its values recur


@dataclass(frozen=True)
class Pairing:
    matches: list[Match]  # those that were not borne out come last
    duplicated: set[int]  # the files that hold people twice


def pair_files(
    connection: Connection, files: Sequence[Profile], fields: Sequence[list[Field]]
) -> Pairing:
    if len(files) == 1:
        return Pairing(_alone(connection, files[0], fields[0]), {0})
    matches: list[Match] = []
    duplicated: set[int] = set()
    # Files with the same headers pair alike, so only the first of them is paired with later ones.
    firsts = {file.layout.names: file.side for file in reversed(files)}.values()
    for left, right in sorted(combinations(files, 2), key=lambda pair: pair[1].side):
        if left.side in firsts:
            found = _paired(connection, left, right, fields[left.side], fields[right.side])
            duplicated |= found.duplicated
            for match in found.matches:
                if len(files) == 2 or match.borne_out is not False:
                    _merge(matches, match)
    return Pairing(matches, duplicated)


def _merge(matches: list[Match], new: Match) -> None:
    """A pairing of an earlier file with a later one joins the attribute that has either field."""
    (left, one), (right, other) = new.by_file.items()
    for place, match in enumerate(matches):
        if (held := match.by_file.get(left)) == one and held and right not in match.by_file:
            recoded = {old: held.recoded.get(to, to) for old, to in other.recoded.items()}
            shift = other.shift - one.shift + held.shift
            added = {right: replace(other, recoded={**held.recoded, **recoded}, shift=shift)}
        elif match.by_file.get(right) == other and left not in match.by_file:
            added = {} if other.recoded or other.shift or one.shift else {left: one}
        elif held == one or match.by_file.get(right) == other:
            added = {}
        else:
            continue
        matches[place] = replace(match, by_file=dict(sorted((match.by_file | added).items())))
        return
    matches.append(new)


def _alone(connection: Connection, file: Profile, fields: list[Field]) -> list[Match]:
    wanted = [each for each in fields if not each.optional]
    wanted.sort(key=lambda each: (-len(each.columns), each.part is None))
    matches = disjoint(Match({file.side: each}) for each in wanted)
    # A model takes a date for something that a person keeps, and that of a visit is not.
    if len(matches) <= FEW and not any(each.may_be_event for each in matches):
        return matches
    return [match for match, _ in PlainLinks(connection, [file], matches, []).tried()]


def _paired(
    connection: Connection, left: Profile, right: Profile, ones: list[Field], others: list[Field]
) -> Pairing:
    ones, others = _wanted(ones, others), _wanted(others, ones)
    if not ones or not others:
        return Pairing([], set())
    ranked = sorted(_candidates(connection, {left.side: ones, right.side: others}), key=_rank)
    likely = disjoint(match for match in ranked if not _needs_links(match))
    taken = set().union(*(match.cells for match in likely))
    # Categories with neither a name nor a value in common count if one predicts the other.
    spare = [
        [each for each in fields if each.is_listed and not Match({file.side: each}).cells & taken][
            :_MOST_SPARE
        ]
        for file, fields in ((left, ones), (right, others))
    ]
    guesses = [
        Match({left.side: one, right.side: other}, overlap=0, accord=0)
        for one, other in product(*spare)
        if headers.accord(one.header, other.header) is not None
    ]
    rivals = [match for match in ranked if match not in likely]
    rivals.sort(key=lambda match: not _needs_links(match))
    links = PlainLinks(connection, [left, right], likely, rivals[:_MOST_RIVALS] + guesses)
    tried = sorted(links.tried(), key=lambda each: _rank(*each))
    held = [match for match, _ in tried if _holds(match)]
    refuted = [match for match, _ in tried if match.borne_out is False and match.accord]
    refuted = [match for match in refuted if not _holds(match) and not _needs_links(match)]
    matches = disjoint(held + refuted)
    duplicated = links.duplicated([match for match in matches if _holds(match)])
    return Pairing(matches, {file.side for file in duplicated})


def _wanted(fields: list[Field], others: list[Field]) -> list[Field]:
    """Measuring a field takes time, so an optional one needs something that it could meet."""
    # Where both files have several numbers, each column has a counterpart of its own.
    pooled = {each.kind for each in others if each.is_pool}
    return [
        each
        for each in fields
        if not each.optional or any(_accord(each, other) is not None for other in others)
        if not (each.is_pool and each.kind in pooled)
    ]


def _holds(match: Match) -> bool:
    if match.borne_out is None:
        return not _needs_links(match)
    return match.borne_out or match.is_certain


def _needs_links(match: Match) -> bool:
    """Whether nothing but plain links could speak for it."""
    from_age = any(each.part == "birth_year" and each.optional for each in match.fields)
    return from_age or not (match.overlap or match.accord)


def _rank(match: Match, kappa: float | None = None) -> tuple[float, list[str]]:
    fields = match.fields
    score = 2 * match.overlap + match.accord + 3 * (0.5 if kappa is None else kappa)
    score += _RUN_BONUS * any(each.is_run and each.kind != "address" for each in fields)
    score += 0.5 * (all(each.part for each in fields) or any(each.on for each in fields))
    score += any(each.born for each in fields)  # it has all that the birth date has, and more
    return -score, [each.header for each in fields]


def _candidates(connection: Connection, sides: dict[int, list[Field]]) -> Iterator[Match]:
    rows = fetch(connection, "overlap", sides=sides)
    overlaps = {(one, other): alike for one, other, alike in rows}
    (left, ones), (right, others) = sides.items()
    for (i, one), (j, other) in product(enumerate(ones), enumerate(others)):
        if (accord := _accord(one, other)) is not None:
            match = Match({left: one, right: other}, overlaps.get((i, j), 0.0), accord)
            if _plausible(match):
                yield match


def _accord(one: Field, other: Field) -> float | None:
    """That of their headers, or None if they cannot be one thing."""
    fitting = _comparable(one, other) and _comparable(other, one)
    shown = "email" if one.kind == other.kind == "email" else None
    return headers.accord(one.header, other.header, shown) if fitting else None


def _comparable(one: Field, other: Field) -> bool:
    strict = one.kind in ("date", "coordinates") or (one.optional and one.kind in _CONTACTS)
    if strict and one.kind != other.kind:
        return False
    wordy = other.column.words > 1.2 and not other.part
    if (one.optional and other.is_run) or (one.part == "year" and wordy):
        return False
    if one.optional and other.optional and {one.part, other.part} != {"year", "birth_year"}:
        return False
    if one.role == "house_number" and other.kind == "address":
        return False
    return not one.is_run or one.is_pool or _fits_whole(one, other)


def _plausible(match: Match) -> bool:
    """Whether the values are as alike as the headers' accord leaves necessary."""
    both, alike = match.fields, match.overlap
    if any(each.part == "birth_year" for each in both):
        return all(each.meaning.of_birth and each.kind == "number" for each in both)
    if any(each.optional for each in both) and alike < 0.1:
        return False
    digits = [max(column.with_digit for column in each.columns) for each in both]
    recodable = match.recodable or not match.filled
    if abs(digits[0] - digits[1]) > 0.6 and not recodable:
        return False
    if match.accord >= headers.AGREEING:
        return True
    # Unrelated columns of small numbers are much alike; related ones of rare values are not.
    if both[0].kind == "date":
        return alike >= 0.1
    rare = all(each.column.different > 0.5 * each.column.filled for each in both)
    if rare and match.kind in ("code", "phone", "email", "coordinates"):
        return alike >= 0.002
    few = any(each.columns[-1].different <= 31 for each in both)
    return alike >= (0.95 - match.accord if few else 0.4 - match.accord / 2)


def _fits_whole(run: Field, other: Field) -> bool:
    """Whether the other field is nearer in length to the whole run than to any piece of it."""
    length = sum(column.length for column in other.columns)
    pieces = [column.length + len(run.join) for column in run.columns]
    if run.kind == "address":  # the words that they share will show which run is the whole
        return other.column.several_words > 0.5 and sum(pieces) < 1.6 * length
    gap = abs(sum(pieces) - len(run.join) - length)
    if run.kind == "code" and gap > len(pieces) - 0.9:  # allows a separator between pieces
        return False
    return gap < 0.25 * length and all(gap < abs(column.length - length) for column in run.columns)
