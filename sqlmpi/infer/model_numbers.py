"""Things of one series differ in little but a number, which the likeness of whole titles blurs."""

from sqlmpi.infer.fields import Field
from sqlmpi.infer.match import Match

NUMBERED = 0.25  # of a column's values


def model_number(matches: list[Match]) -> list[Match]:
    """An attribute for the number in the shortest text that often has one, unless of people."""
    titles = [match for match in matches if match.kind == "text" and _numbered(match)]
    if not titles or any(match.kind == "name" for match in matches):
        return []
    title = min(titles, key=lambda match: max(each.column.length for each in match.fields))
    kind = "model_number"
    return [Match({side: Field(kind, kind, each.columns) for side, each in title.by_file.items()})]


def _numbered(match: Match) -> bool:
    return all(
        len(each.columns) == 1 and each.column.with_model > NUMBERED for each in match.fields
    )
