"""Things of one series differ in little but a number, which the likeness of whole titles blurs."""

from sqlmpi.infer.fields import Field
from sqlmpi.infer.match import Match

# Of a column's values: those with such as KX-6702, or else those such as District 12.
WITH_MODEL, NUMBERED = 0.25, 0.05


def model_number(matches: list[Match]) -> list[Match]:
    """An attribute for the number in the shortest text that often has one, unless of people."""
    titles = [match for match in matches if _numbered(match)]
    if not titles or any(match.kind == "name" for match in matches):
        return []
    title = min(titles, key=lambda match: max(each.column.length for each in match.fields))
    kind = "model_number"
    return [Match({side: Field(kind, kind, each.columns) for side, each in title.by_file.items()})]


def _numbered(match: Match) -> bool:
    if match.kind not in ("text", "organisation") or any(each.is_run for each in match.fields):
        return False
    columns = [each.column for each in match.fields]
    models = match.kind == "text" and all(each.with_model > WITH_MODEL for each in columns)
    return models or all(each.numbered > NUMBERED for each in columns)
