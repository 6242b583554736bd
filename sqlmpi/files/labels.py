"""A file of labels: `source, id, entity`, or `left_id, right_id, match`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from sqlmpi.db.layout import Layout
from sqlmpi.errors import Refusal
from sqlmpi.files.header import slug
from sqlmpi.files.layout import sniff

ENTITY_FORM = ("source", "id", "entity")
_FORMS = (ENTITY_FORM, ("left_id", "right_id", "match"))
COLUMNS = tuple(name for form in _FORMS for name in form)
_KEYWORDS = {"source": "source_name", "match": "answer"}


@dataclass(frozen=True)
class LabelFile:
    """Labels in a file, or in a `table` that is given as SQL. Without `match`, all pairs match."""

    name: str
    columns: Mapping[str, str]  # the columns of one form, as the file spells them
    layout: Layout | None = None
    table: str | None = None

    @property
    def by_entity(self) -> bool:
        return "entity" in self.columns

    @property
    def plain_columns(self) -> dict[str, str]:
        """`columns`, under names that no engine reserves."""
        return {_KEYWORDS.get(name, name): header for name, header in self.columns.items()}


def label_file(path: Path) -> LabelFile:
    layout = sniff(path, named=COLUMNS)
    found = {slug(name): name for name in reversed(layout.names)}
    for form in _FORMS:
        if found.keys() >= set(form):
            return LabelFile(path.name, {name: found[name] for name in form}, layout)
    raise Refusal(
        f"{layout.origin} needs the columns source, id and entity, or left_id, right_id and match."
    )
