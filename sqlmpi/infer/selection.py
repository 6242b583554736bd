"""Which of the corresponding columns are worth comparing."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmpi.infer.columns import Column
from sqlmpi.infer.fields import Field
from sqlmpi.infer.kinds import KINDS, kind_of
from sqlmpi.infer.match import Match
from sqlmpi.infer.pairing import FEW

MAX_ATTRIBUTES = 20
_PROSE, _OPENING = 150, 100  # characters: the mean of a long text, and its part that is compared


def select(matches: list[Match]) -> tuple[list[Match], list[tuple[Match, str]]]:
    """The matches to compare, and the others with their reasons."""
    judged = [(match, _useless(match)) for match in sorted(matches, key=_worth)]
    kept = [match for match, reason in judged if not reason]
    spelt_out = [match for match in kept if _spells_out(match, kept)]
    kept = [match for match in kept if match not in spelt_out]
    if len(kept) > FEW:
        fullest = max(match.filled for match in kept)
        sure = [
            match
            for match in kept
            if match.borne_out or (_is_personal(match) and match.filled * 20 > fullest)
        ]
        tried = any(match.borne_out for match in kept)
        untried = [match for match in kept if match not in sure and not tried]
        kept = sure[:MAX_ATTRIBUTES] + untried[: max(FEW - len(sure), 0)]
    rejected = [
        (match, reason or ("spells out other columns" if match in spelt_out else "less telling"))
        for match, reason in judged
        if match not in kept
    ]
    named = any(match.kind == "name" for match in kept)
    return list(map(_shortened, kept)) if named else kept, rejected


def generation(matches: list[Match], files: Sequence[list[Column]], needed: bool) -> list[Match]:
    """Jr or Sr, from a column of its own or the names, if two files or the only one show any.

    Where no birth date or age tells a son from his father, it also counts that only one has any.
    """
    found, juniors, shown = {}, {}, 0
    for side, columns in enumerate(files):
        names = [
            match.by_file[side].column
            for match in matches
            if match.kind == "name" and match.tells_apart and side in match.by_file
        ]
        own = [each for each in columns if each.filled and kind_of(each) == "generation"]
        marked = [each for each in dict.fromkeys(names) if each.suffixed] + own
        shown += bool(marked and names)
        if chosen := marked or names[-1:]:
            found[side] = Field("generation", "generation", tuple(chosen))
            juniors[side] = Field("junior", "junior", tuple(dict.fromkeys(names[-1:] + chosen)))
    if not found or not (needed or shown >= min(len(files), 2)):
        return []
    dated = any(match.named.meaning.of_birth or match.kind == "age" for match in matches)
    return [Match(found)] + [Match(juniors)] * (needed or not dated)


def _shortened(match: Match) -> Match:
    """Text costs time by the square of its length, and beside names its opening says enough."""
    single = all(len(each.columns) == 1 and not each.part for each in match.fields)
    if not single or max(each.column.length for each in match.fields) <= _PROSE:
        return match
    by_file = {side: replace(each, limit=_OPENING) for side, each in match.by_file.items()}
    return replace(match, by_file=by_file)


def _useless(match: Match) -> str | None:
    # Constant in one file only, such as a nationality, it shows who of the other cannot be there.
    constant = all(column.different == 1 for each in match.fields for column in each.columns)
    if constant and match.filled > 20 and match.kind != "name":
        return "one value throughout"
    keys = match.kind == "code" and all(each.column.unique for each in match.fields)
    if keys and match.filled > 50 and (len(match.fields) == 1 or not match.overlap):
        return "no value occurs twice"
    if match.borne_out is False and not match.is_certain:
        return "agrees only by chance"
    if (
        match.kind == "category"
        and match.filled > 20
        and not match.borne_out
        and match.overlap < 0.2
    ):
        return "coded differently in the two files"
    if "event" in match.named.meaning.times and any(each.ambiguous for each in match.fields):
        return "day and month cannot be told apart"
    return None


def _spells_out(match: Match, matches: list[Match]) -> bool:
    """Whether, in every file, it is little more than two or more of the other attributes."""
    for side, field in match.by_file.items():
        others = {each.by_file[side].column for each in matches if side in each.by_file}
        pieces = [column for column in others if column.position in field.column.pieces]
        length = sum(piece.length + 1 for piece in pieces)
        if field.part or len(pieces) < 2 or length < 0.75 * field.column.length:
            return False
    return True


def _is_personal(match: Match) -> bool:
    meaning = match.named.meaning
    vague = (None, "quantity", "thing", "date", "year", "month", "day", "code", "record")
    return meaning.of_birth or (meaning.role not in vague and not meaning.owners)


def _worth(match: Match) -> tuple[object, ...]:
    kind, header = KINDS.index(match.kind), match.named.header.lower()
    return not _is_personal(match), kind, -match.different, header
