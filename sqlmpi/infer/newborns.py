"""What the unnamed newborns of a file are called, in whatever language."""

from collections.abc import Iterator
from dataclasses import replace

from sqlmpi.infer.columns import Connection, fetch
from sqlmpi.infer.fields import Field
from sqlmpi.infer.match import Match

# No real name has so many birth dates, nearly all within two years that few others were born in.
_DATES, _YEARS, _FEW_OTHERS = 15, 2, 0.3


def with_unnamed(connection: Connection, matches: list[Match]) -> list[Match]:
    """Each given name gets the values that only one cohort has, which stand for no name."""
    births = [each for each in matches if each.kind == "date" and each.named.meaning.of_birth]
    return [
        replace(each, missing=tuple(sorted(set(_unnamed(connection, each, births[0])))))
        if births and each.role == "given_name" and each.tells_apart
        else each
        for each in matches
    ]


def _unnamed(connection: Connection, name: Match, birth: Match) -> Iterator[str]:
    limits = {"dates": _DATES, "years": _YEARS, "few": _FEW_OTHERS}
    for side in name.by_file.keys() & birth.by_file.keys():
        given, born = name.by_file[side], birth.by_file[side]
        if _is_column(given):
            for (value,) in fetch(connection, "cohort", side=side, name=given, born=born, **limits):
                yield value


def _is_column(field: Field) -> bool:
    return len(field.columns) == 1 and not field.part
