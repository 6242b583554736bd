"""Corrections by hand. Each is also stored as verdicts, which every later build obeys."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from uuid import uuid4

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.review.verdict import MATCH, NON_MATCH, UNDO, Ref, Verdict, check_reviewer, timestamp
from sqlmpi.steps.entity import place
from sqlmpi.steps.entity.place import Entry
from sqlmpi.workflows import verdicts as store
from sqlmpi.workflows.entities import show
from sqlmpi.workflows.entities.show import Named, Record
from sqlmpi.workflows.entities.stored import Row, Stored

NEW = 0  # stands for an id that is yet to be given
MOST_RECORDS = 200  # in the entities of one correction; each two may need a verdict
LONGEST_REASON = 1000


@dataclass(frozen=True)
class Change:
    """What a correction will do. `records` are those of all the entities that it touches."""

    action: str
    lines: list[str]
    records: Sequence[Record]
    moves: Mapping[int, int] = field(default_factory=dict)  # by a record's number, its new entity
    undoes: int | None = None

    @property
    def token(self) -> str:
        """Equal for as long as the change would be."""
        state = [self.action, self.lines, [(each.number, each.entity) for each in self.records]]
        return hashlib.sha256(repr(state).encode()).hexdigest()[:32]


def move(stored: Stored, session: Session, named: Sequence[str | Ref], to: Named) -> Change:
    refs = {stored.record(each) for each in named}
    if not refs:
        raise Refusal("Name the records to move, as SOURCE:ID.")
    target = NEW if to == "new" else show.resolve(stored, session, to)[0].entity
    homes = [show.entity_of(stored, session, ref) for ref in sorted(refs)]
    records = show.records_of(stored, session, [*homes, target])
    if target == NEW and len({*homes}) == 1 and len(refs) == len(records):
        raise Refusal(f"Entity {homes[0]} has no other record, so nothing would change.")
    moves = {each.number: target for each in records if each.ref in refs}
    return _change(stored, "split" if target == NEW else "move", records, moves)


def merge(stored: Stored, session: Session, keep: Named, other: Named) -> Change:
    kept, merged = (show.resolve(stored, session, each) for each in (keep, other))
    moves = {each.number: kept[0].entity for each in merged}
    return _change(stored, "merge", kept + merged, moves)


def undo(stored: Stored, session: Session, number: int) -> Change:
    entry = next((e for e in corrections(stored, session) if e["correction"] == number), None)
    if not entry:
        raise Refusal(f"There is no correction {number}. `sqlmpi entity log` lists them.")
    if entry["undone"] or entry["action"] not in ("move", "split", "merge"):
        done = "is already undone" if entry["undone"] else f"is an {entry['action']}"
        raise Refusal(
            f"Correction {number} {done}. Only a move, split or merge can be undone, once."
        )
    moved = stored.ask(session, "show/moves", corrections=[number], records_of=())
    if not moved:
        raise Refusal(f"The records of correction {number} were erased, so nothing can be undone.")
    ends = [int(row[end]) for row in moved for end in ("to_entity", "from_entity")]
    records = show.records_of(stored, session, ends)
    now = {each.number: each.entity for each in records}
    if any(now.get(row["record_no"]) != row["to_entity"] for row in moved):
        raise Refusal(f"A record of correction {number} has moved again since. Undo that first.")
    moves = {int(row["record_no"]): int(row["from_entity"]) for row in moved}
    return replace(_change(stored, "undo", records, moves), undoes=number)


def corrections(stored: Stored, session: Session) -> list[Row]:
    return [
        {"correction": int(row["correction"]), "action": row["action"], "when": row["made_at"]}
        | {
            "entity": row["to_entity"],
            "by": row["made_by"],
            "reason": row["reason"],
            "undone": bool(row["undone"]),
        }
        for row in stored.ask(session, "show/corrections", entity=None)
    ]


def new_entry(
    stored: Stored, session: Session, action: str, by: str, reason: str | None
) -> tuple[Entry, int]:
    """With the last entity id that was given."""
    if reason is not None and not 0 < len(reason.strip()) <= LONGEST_REASON:
        raise Refusal(f"Give a reason, of up to {LONGEST_REASON:,} characters.")
    [last] = stored.ask(session, "correct/last")
    number, mark = int(last["correction"]) + 1, uuid4().hex[:26]
    return Entry(number, action, check_reviewer(by), timestamp(), reason, mark), int(last["entity"])


def apply(stored: Stored, session: Session, change: Change, reason: str, by: str) -> Row:
    entry, last = new_entry(stored, session, change.action, by, reason)
    moves = {record: entity or last + 1 for record, entity in change.moves.items()}
    if change.undoes:
        entry = replace(entry, undoes=change.undoes)
        made = _made_by(stored, session, change)
        verdicts = [replace(each.undone(), reviewer=by) for each in made]
    else:
        made = verdicts = [
            Verdict(*one.ref, *other.ref, answer, by, verdict_id=f"{entry.mark}{count:06x}")
            for count, (one, other, answer) in enumerate(_answers(change))
        ]
    numbers = {each.ref: each.number for each in change.records}
    matches = (each.records for each in made if each.verdict == MATCH)
    links = [(numbers[a], numbers[b]) for a, b in matches if {a, b} <= numbers.keys()]
    place.move(stored.tables(session), entry, list(moves.items()), verdicts, links)
    session.run()
    years = {member.name: member.source.year for member in stored.register.members}
    store.submit(session, [replace(each, years=years) for each in verdicts])  # a run is now due
    entities = sorted({*moves.values()})
    count = f"{len(moves)} records" if len(moves) > 1 else "1 record"
    lines = [f"Moved {count} to entity {' and '.join(map(str, entities))}."]
    lines += [f"This is correction {entry.number}, which can be undone."] * (not change.undoes)
    return {"correction": entry.number, "entity": entities[0], "lines": lines}


def _change(
    stored: Stored, action: str, records: Sequence[Record], moves: Mapping[int, int]
) -> Change:
    records = list({each.number: each for each in records}.values())
    moves = {
        e.number: moves[e.number] for e in records if moves.get(e.number, e.entity) != e.entity
    }
    if not moves:
        raise Refusal("They are in that entity already, so nothing would change.")
    if len(records) > MOST_RECORDS:
        raise Refusal(
            f"A correction touches at most {MOST_RECORDS} records. Give verdicts instead."
        )
    lines = []
    for entity in dict.fromkeys([*moves.values(), *(each.entity for each in records)]):
        held = [each for each in records if moves.get(each.number, each.entity) == entity]
        _check_one_each(stored, held)
        name = f"Entity {entity}" if entity else "A new entity"
        lines.append(f"{name} will hold:" if held else f"{name} will be retired.")
        for each in held:
            origin = f", from entity {each.entity}" * (each.number in moves)
            lines.append(f"  {each}{origin}: {show.summary(stored, each)}")
    return Change(action, lines, records, moves)


def _check_one_each(stored: Stored, records: Sequence[Record]) -> None:
    for member in stored.register.sole:
        held = [each for each in records if each.present and each.source == member.name]
        if held[1:]:
            raise Refusal(
                f"{held[0]} and {held[1]} cannot be one person, since {member.name} has no "
                "duplicates. Move one of them away first, or set `duplicates = true` on the source."
            )


def _answers(change: Change) -> Iterator[tuple[Record, Record, str]]:
    """A moved record matches each of its new companions, and none that it leaves."""
    for one, other in combinations(change.records, 2):
        ends = [change.moves.get(each.number) for each in (one, other)]
        homes = [e.entity if to is None else to for e, to in zip((one, other), ends, strict=True)]
        if ends != [None, None] and homes[0] == homes[1]:
            yield one, other, MATCH
        elif homes[0] != homes[1] and one.entity == other.entity:
            yield one, other, NON_MATCH


def _made_by(stored: Stored, session: Session, change: Change) -> list[Verdict]:
    entries = stored.ask(session, "show/corrections", entity=None)
    [mark] = (each["mark"] for each in entries if each["correction"] == change.undoes)
    verdicts = show.verdicts_on(stored, session, change.records)
    return [each for each in verdicts if each.verdict_id.startswith(mark) and each.verdict != UNDO]
