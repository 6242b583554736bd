"""Labels or a result that a user names: a file, or a table of the database."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlmpi.db.layout import Layout
from sqlmpi.db.session import Session
from sqlmpi.db.tidy import tidy
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.files.header import slug
from sqlmpi.files.labels import COLUMNS, LabelFile
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import connect, statement
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps import review

Chosen = tuple[str | None, str | None]  # the columns of the left and right ids, where named
TABLE = re.compile(
    r"(?!.*\.(csv|tsv|txt|gz|parquet|jsonl?|xlsx?|db|duckdb)$)[\w$#]+(\.[\w$#]+)*", re.I
)
MOST_SENT = 100_000  # rows of a file that are sent to a server; `sqlmpi load` is for more


@dataclass(frozen=True)
class Given:
    name: str
    headers: Sequence[str]
    layout: Layout | None = None
    table: str | None = None  # as SQL

    def columns(self, *names: str) -> dict[str, str]:
        """These columns as it spells them, or none if it lacks one."""
        found = {slug(name) or name: name for name in reversed(self.headers)}
        return {name: found[name] for name in names} if found.keys() >= {*names} else {}

    def ids(self, pair: PairPlan, chosen: Chosen = (None, None)) -> dict[str, str]:
        """Its columns left_id and right_id, which are empty where they cannot be told."""
        found = {slug(name) or name: name for name in reversed(self.headers)}
        columns = {}
        for side, wanted in zip(pair.sides, chosen, strict=True):
            source = side.source
            usual = [f"{side.name}_id", f"{source.name}_id", source.name, source.spec.id]
            keys = (slug(each) or each for each in ([wanted] if wanted else usual) if each)
            column = next((found[key] for key in keys if key in found), "")
            if wanted and wanted not in self.headers and not column:
                choices = suggestion(wanted, self.headers)
                raise Refusal(f"{self.name} has no column {wanted}. {choices}")
            columns[f"{side.name}_id"] = wanted if wanted and wanted in self.headers else column
        if len(self.headers) == 2 and not any(columns.values()):
            columns = dict(zip(columns, self.headers, strict=True))
        return columns if len({"", *columns.values()}) == 3 else {}

    def labels(self, columns: Mapping[str, str]) -> LabelFile:
        return LabelFile(self.name, columns, self.layout, self.table)


def find_given(session: Session, named: str | Path) -> Given:
    name = Path(named).name
    if isinstance(named, Path) or Path(named).exists() or not TABLE.fullmatch(named):
        layout = sniff(named, named=COLUMNS)
        return Given(name, layout.names, layout)
    table = ".".join(map(session.renderer.quoted, named.split(".")))
    if (headers := session.engine.columns(table)) is None:
        raise Refusal(f"There is no file or table {named}. Check its name.")
    return Given(name, headers, table=table)


def read_given(session: Session, name: str, files: Sequence[LabelFile]) -> str:
    """One scratch table of text, with the `plain_columns` that all the files have."""
    columns = dict.fromkeys(files[0].plain_columns, "text")
    here = session.renderer.dialect == "duckdb"
    sent = [each for each in files if each.layout and not here]
    if sum(each.layout.rows for each in sent if each.layout) > MOST_SENT:
        raise Refusal(
            f"{sent[0].name}: at most {MOST_SENT:,} rows are sent to a server. "
            "Load it as a table, and name that."
        )
    rows = []
    for each in sent:
        with connect() as connection:
            _, query = tidy(statement("labels/rows.sql", labels=each))
            rows += connection.execute(query).fetchall()
    table = review.give(session.script, name, columns, rows)
    for each in files:
        if each not in sent:
            session.script.insert(table, "labels/rows.sql", labels=each)
    return table
