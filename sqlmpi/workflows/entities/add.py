"""New or changed records of one source, placed at once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.steps.entity.add import Arrivals
from sqlmpi.steps.review import give
from sqlmpi.workflows.entities.correct import new_entry
from sqlmpi.workflows.entities.rows import read_rows
from sqlmpi.workflows.entities.stored import Row, Stored
from sqlmpi.workflows.verdicts import collect

MOST_ADDED = 2000  # more are quicker by a build
Records = Sequence[Mapping[str, object]] | Path


def add(stored: Stored, session: Session, name: str, records: Records, by: str) -> list[Row]:
    source = stored.register.member(stored.source(name)).source
    if not (rows := _rows(source, records)):
        return []
    collect(session)
    entry, last_entity = new_entry(stored, session, "add", by, None)
    script, model, columns = session.script, stored.model(name), list(source.columns)
    cells = {f"cell_{number}": "text" for number in range(1, len(columns) + 1)}
    given = give(script, "records", cells, [[row[each] for each in columns] for row in rows])
    named = script.view(script.tmp("named"), "register/add/named.sql", given=given, columns=columns)
    tables = stored.tables(session, {name: named})
    arrivals = Arrivals(tables, tables.register.member(name))
    arrivals.read()
    arrivals.decide(model, last_entity)
    values = tables.values(member=arrivals.member, last_entity=last_entity)
    placed = {row["id"]: row for row in session.ask("register/add/result.sql", **values).dicts()}
    if any(row["outcome"] != "unchanged" for row in placed.values()):
        arrivals.publish(entry)
        session.run()
    left_out = {"entity": None, "outcome": "left out", "probability": None}
    ids = [row[str(source.spec.id)] for row in rows]
    return [{"source": name, "id": each} | placed.get(each, left_out) for each in ids]


def _rows(source: SourcePlan, records: Records) -> list[dict[str, str | None]]:
    """As text, under the project's names for the columns. A column left out would lose values."""
    columns = list(source.columns)
    if isinstance(records, Path):
        records = read_rows(records, columns, MOST_ADDED, source.spec.encoding)
    if len(records) > MOST_ADDED:
        raise Refusal(f"At most {MOST_ADDED:,} records are added at once. Build the register.")
    if absent := [name for name in columns if any(name not in each for each in records)]:
        raise Refusal(
            f"The records lack the column {absent[0]}, which source {source.name} has. Add it, "
            "empty where it is not known."
        )
    rows = [
        {name: None if each[name] is None else str(each[name]) or None for name in columns}
        for each in records
    ]
    ids = Counter(row[str(source.spec.id)] for row in rows)
    if any(count > 1 or not (each or "").strip() for each, count in ids.items()):
        raise Refusal(f"Each record needs a {source.spec.id} of its own. Mend the ids.")
    return rows
