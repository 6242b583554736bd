"""E-mail addresses and user names that are made from their holders' names."""

from dataclasses import replace

from sqlmpi.infer.columns import Connection, fetch
from sqlmpi.infer.match import Match

_OFTEN = 0.25  # of a column's values; chance puts a name in hardly any


def with_handles(connection: Connection, matches: list[Match]) -> list[Match]:
    """Namesakes have like handles, which mislead unless a birth date tells them apart."""
    if any(each.kind == "date" and each.named.meaning.of_birth for each in matches):
        return matches
    names = [each for each in matches if each.kind == "name" and each.tells_apart]
    return [
        replace(each, spells_name=True) if _spells(connection, each, names) else each
        for each in matches
    ]


def _spells(connection: Connection, match: Match, names: list[Match]) -> bool:
    if match.kind not in ("email", "code", "text", "name") or match.named.column.integers > 0.5:
        return False
    if match.kind == "name" and match.role:
        return False
    for side, field in match.by_file.items():
        own = {name.by_file[side].column for name in names if side in name.by_file} - {field.column}
        if own and field.column.words < 1.5:
            given = {"side": side, "handle": field.column, "names": own}
            [(share,)] = fetch(connection, "handles", **given)
            if share > _OFTEN:
                return True
    return False
