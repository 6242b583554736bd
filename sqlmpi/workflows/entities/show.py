"""One entity: its golden record, its records, what holds them together, and its history."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from sqlmpi.db.script import Joins
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.review.account import SAID
from sqlmpi.review.verdict import TABLE, UNDO, Ref, Verdict
from sqlmpi.steps.register.tables import Tables
from sqlmpi.workflows.entities.stored import Row, Stored
from sqlmpi.workflows.verdicts import outbox_of

Named = int | str | Ref  # an entity, or one of its records
_EVENTS = {
    "merge": "Entity {entity} was merged into {successor}.",
    "split": "Records went from entity {entity} to {successor}.",
    "reissue": "An id of entity {entity} was given to someone else, who is entity {successor}.",
}


@dataclass(frozen=True)
class Record:
    number: int
    source: str
    id: str
    years: list[Row]  # from show/entity.sql, in order

    @property
    def ref(self) -> Ref:
        return self.source, self.id

    @property
    def entity(self) -> int:
        return int(self.years[-1]["entity"])

    @property
    def present(self) -> bool:
        return bool(self.years[-1]["present"])

    def __str__(self) -> str:
        return f"{self.source}:{self.id}"


def records_of(stored: Stored, session: Session, entities: Iterable[int]) -> list[Record]:
    """Those of the latest year, with those that have left their sources."""
    if not (wanted := list(dict.fromkeys(entities))):
        return []

    def steps(tables: Tables, variables: list[str]) -> None:
        tables.view("show/wanted", variables=variables)
        tables.view("show/history")
        for table in ("keys", "versions", "spellings"):
            tables.view("show/theirs", table, table=table)
        tables.view("show/values")
        tables.view("show/spelt")
        tables.script.query("answer", "register/show/entity.sql", Joins.WRITTEN, **tables.values())

    rows = stored.ask_at_once(session, ("show", len(wanted)), steps, *wanted).dicts()
    grouped = groupby(rows, lambda row: (row["record_no"], row["source_name"], row["record_id"]))
    return [Record(int(key[0]), key[1], key[2], list(years)) for key, years in grouped]


def entity_of(stored: Stored, session: Session, record: str | Ref) -> int:
    ref = stored.record(record)
    if not (found := stored.ask(session, "show/record", record=ref)):
        raise Refusal(f"The register has no record of {ref[0]} with that id. Check the id.")
    return int(found[0]["entity"])


def resolve(stored: Stored, session: Session, named: Named) -> list[Record]:
    """The records of an entity. A retired id leads to its successor."""
    number = isinstance(named, int) or (isinstance(named, str) and named.isdecimal())
    first = int(str(named)) if number else entity_of(stored, session, named)  # type: ignore[arg-type]
    entity, seen = first, set[int]()
    while entity not in seen and 0 < entity < 10**18:
        if records := records_of(stored, session, [entity]):
            return records
        seen.add(entity)
        events = stored.ask(session, "show/events", entity=entity)
        onward = [row for row in events if row["entity"] == entity and row["event"] != "reissue"]
        onward.sort(key=lambda row: row["event"] == "merge")
        entity = int(onward[-1]["successor"]) if onward else entity
    raise Refusal(f"The register has no entity {first}. That id was never given, or was erased.")


def golden(stored: Stored, records: Sequence[Record]) -> Row:
    """Of the last year in which the entity was in a source."""
    rows = [row for record in records for row in record.years if row["resident"] is not None]
    last = max(rows, key=lambda row: row["load_year"], default={})
    attributes = stored.register.attributes
    return {
        "year": int(last.get("load_year", stored.year)),
        "resident": bool(last.get("resident")) and last["load_year"] == stored.year,
        "decided_by": last["decided_by"] if last.get("load_year") == stored.year else None,
        "golden": {name: last.get(f"g_{name}") for name in _shown(stored)},
        "golden_sources": {name: last.get(f"s_{name}") for name in attributes},
    }


def values_of(stored: Stored, record: Record, row: Row) -> Row:
    held = stored.setup.project.sources[record.source].columns
    return {name: row[f"w_{name}"] for name in _shown(stored) if name in held}


def summary(stored: Stored, record: Record) -> str:
    """Enough to tell who it is."""
    values = (record.years[-1][f"w_{name}"] for name in stored.register.telling)
    return ", ".join(filter(None, values)) + " (no longer in its source)" * (not record.present)


def show(stored: Stored, session: Session, named: Named) -> Row:
    records = resolve(stored, session, named)
    entity, asked = records[0].entity, str(named)
    return {
        "entity": entity,
        "asked": int(asked) if asked.isdecimal() and int(asked) != entity else None,
        **golden(stored, records),
        "records": [_described(stored, record) for record in records],
        "links": links_of(stored, session, records),
        "history": sorted(_history(stored, session, records), key=lambda event: event["when"]),
    }


def links_of(stored: Stored, session: Session, records: Sequence[Record]) -> list[Row]:
    """For each two of these records, the latest link."""
    names, links = {record.number: str(record) for record in records}, dict[object, Row]()
    for row in stored.ask(session, "show/links", records_of=names):
        if row["right_no"] in names:
            link = {"left": names[row["left_no"]], "right": names[row["right_no"]]}
            chance = None if row["method"] == "identifier" else row["probability"]
            how = {"method": row["method"], "probability": chance, "year": int(row["load_year"])}
            links.setdefault(frozenset(link.values()), link | how)
    return list(links.values())


def verdicts_on(stored: Stored, session: Session, records: Sequence[Record]) -> list[Verdict]:
    """Whether stored or waiting."""
    refs, outbox = {record.ref for record in records}, outbox_of(session)
    found = [each for each in outbox.waiting() if refs & each.couple] if outbox else []
    if session.has_table(session.renderer.kept(TABLE)):
        found += [Verdict(**row) for row in stored.ask(session, "show/verdicts", refs=sorted(refs))]
    return sorted({each.verdict_id: each for each in found}.values(), key=lambda v: v.recency)


def _shown(stored: Stored) -> list[str]:
    return stored.register.attributes + stored.register.spellings.identifiers


def _described(stored: Stored, record: Record) -> Row:
    years = [
        {
            "year": int(row["load_year"]),
            "entity": int(row["entity"]),
            "present": bool(row["present"]),
            "values": values_of(stored, record, row),
        }
        for row in record.years
    ]
    state = {"present": record.present, "since": int(record.years[-1]["since"])}
    named = {"source": record.source, "id": record.id}
    return named | state | {"values": years[-1]["values"], "years": years}


def _history(stored: Stored, session: Session, records: Sequence[Record]) -> Iterator[Row]:
    def event(when: object, what: str, text: str, **more: object) -> Row:
        unsaid = dict.fromkeys(("by", "reason", "correction"))
        return {"when": str(when), "event": what, "text": text} | unsaid | more

    about = {"entity": records[0].entity, "records_of": [record.number for record in records]}
    corrections = {
        row["correction"]: row for row in stored.ask(session, "show/corrections", **about)
    }
    moves = corrections and stored.ask(session, "show/moves", corrections=corrections, **about)
    for number, own in groupby(moves or (), lambda move: move["correction"]):
        row, text = corrections[number], " ".join(map(_moved, own))
        said = {"by": row["made_by"], "reason": row["reason"], "correction": int(number)}
        yield event(row["made_at"], row["action"], text + " Undone." * bool(row["undone"]), **said)
    by_hand = {(move["from_entity"], move["to_entity"]) for move in moves or ()}
    for row in stored.ask(session, "show/events", **about):
        if (row["entity"], row["successor"]) not in by_hand:
            yield event(row["load_year"], row["event"], _EVENTS[row["event"]].format(**row))
    verdicts = verdicts_on(stored, session, records)
    marks, undone = tuple(row["mark"] for row in corrections.values()), {v.undoes for v in verdicts}
    for each in verdicts:
        if each.verdict != UNDO and not each.verdict_id.startswith(marks):
            text = " and ".join(map(":".join, each.records)) + f": {SAID[each.verdict]}."
            text += " Taken back." * (each.verdict_id in undone)
            yield event(each.decided_at, "verdict", text, by=each.reviewer)


def _moved(move: Row) -> str:
    record, left, entered = (
        f"{move['source_name']}:{move['record_id']}",
        move["from_entity"],
        move["to_entity"],
    )
    if left in (None, entered):
        return f"{record} was {'changed in' if left else 'added to'} entity {entered}."
    return f"{record} went from entity {left} to {entered}."
