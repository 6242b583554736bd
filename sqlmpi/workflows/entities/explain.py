"""Why the register holds two records as one person, or as two."""

from collections.abc import Iterator, Sequence

from sqlmpi.db.script import Joins
from sqlmpi.db.session import Session
from sqlmpi.report.entity import how
from sqlmpi.review.account import SAID
from sqlmpi.review.verdict import MATCH, NON_MATCH, Ref, standing
from sqlmpi.steps.entity.find import Search
from sqlmpi.steps.register.tables import Tables
from sqlmpi.workflows.entities import show
from sqlmpi.workflows.entities.find import agreement_of
from sqlmpi.workflows.entities.show import Record
from sqlmpi.workflows.entities.stored import Row, Stored

_ASIDE = {
    "contradicted": "was set aside, since their names, dates or identifiers contradict it",
    "two of one source": "was set aside, since it would have joined two records of one source",
    "kept apart": "was set aside, since a reviewer kept records of the two apart",
    "tie": "ties with a rival, and waits for review",
    "review": "is doubtful, and waits for review",
}


def explain(stored: Stored, session: Session, *named: str | Ref) -> Row:
    entities = [show.entity_of(stored, session, each) for each in named]
    records = show.records_of(stored, session, entities)
    by_ref = {record.ref: record for record in records}
    one, other = (by_ref[stored.record(each)] for each in named)
    weighed = _weigh(stored, session, one, other)
    if together := one.entity == other.entity:
        reasons = [f"One person: both are in entity {one.entity}."]
        reasons += _chain(show.links_of(stored, session, records), str(one), str(other))
    else:
        reasons = [f"Two people: {one} is in entity {one.entity}, and {other} in {other.entity}."]
        reasons += list(_obstacles(stored, session, records)) or [_unweighed(weighed)]
    reasons += _verdicts(stored, session, records, one, other)
    left, right = (show.values_of(stored, each, each.years[-1]) for each in (one, other))
    comparison = [
        {"attribute": name, "left": left.get(name), "right": right.get(name)}
        | _compared(stored, name, weighed)
        for name in left | right
    ]
    return {
        "together": together,
        "entities": entities,
        "reasons": reasons,
        "comparison": comparison,
        "weight": weighed["weight"] / 1000 if weighed else None,
    }


def _weigh(stored: Stored, session: Session, one: Record, other: Record) -> Row:
    """The two records alone, by the model of their sources."""

    def steps(tables: Tables, _: list[str]) -> None:
        search = Search(tables, list(tables.register.pair.compared))
        tables.view("show/one", "given", search=search, number=one.number)
        tables.view("show/one", "met", search=search, number=other.number)
        tables.view("show/coded", search=search)
        search.weigh(stored.model(one.source, other.source))
        given = {"sentence": "Their weight.", "origin": tables.own("weighed")}
        tables.script.query("answer", "register/copy.sql", Joins.WRITTEN, **given)

    return next(iter(stored.ask_at_once(session, None, steps).dicts()), {})


def _compared(stored: Stored, name: str, weighed: Row) -> Row:
    if (level := weighed.get(f"{name}_level")) is None:
        return {"level": "not compared", "agreement": None}
    shown = stored.register.pair.compared[name].levels[int(level)].name
    return {"level": shown, "agreement": agreement_of(stored.register, name, level)}


def _chain(links: Sequence[Row], start: str, end: str) -> list[str]:
    """The fewest links that lead from one record to the other."""
    paths: dict[str, list[Row]] = {start: []}
    for reached in (queue := [start]):
        for link in links:
            ends = {link["left"], link["right"]}
            for onward in ends - paths.keys() if reached in ends else ():
                paths[onward] = [*paths[reached], link]
                queue.append(onward)
    if end not in paths:
        return ["They were carried over as one, from a matrix or from a build that kept no links."]
    return [f"{link['left']} and {link['right']} were linked {how(link)}." for link in paths[end]]


def _obstacles(stored: Stored, session: Session, records: Sequence[Record]) -> Iterator[str]:
    by_number, seen = {record.number: record for record in records}, set[object]()
    for member in stored.register.sole:
        held = [each for each in records if each.present and each.source == member.name]
        if held[1:]:
            yield f"A person has one record of {member.name}: {held[0]} or {held[1]}."
    for row in stored.ask(session, "show/aside", records_of=by_number):
        left, right = by_number[row["left_no"]], by_number.get(row["right_no"])
        if (
            right
            and left.entity != right.entity
            and frozenset((left.number, right.number)) not in seen
        ):
            seen.add(frozenset((left.number, right.number)))
            link = how(row | {"year": int(row["load_year"])})
            yield f"A link of {left} and {right} {link} {_ASIDE[row['reason']]}."


def _unweighed(weighed: Row) -> str:
    if weighed.get("differences"):
        return "No link between their entities was likely: a name or date differs outright."
    return "No link between the two entities was proposed that was likely enough for review."


def _verdicts(
    stored: Stored, session: Session, records: Sequence[Record], one: Record, other: Record
) -> Iterator[str]:
    """The verdict on the two, and those that run between their entities."""
    by_ref = {record.ref: record for record in records}
    for couple, verdict in standing(show.verdicts_on(stored, session, records)).items():
        if couple <= by_ref.keys() and verdict.verdict in (MATCH, NON_MATCH):
            left, right = (by_ref[each] for each in verdict.records)
            apart = left.entity != right.entity
            if apart or couple == {one.ref, other.ref}:
                said = f"{verdict.reviewer}, {verdict.decided_at[:10]}"
                unmet = " No build has obeyed it." * (apart == (verdict.verdict == MATCH))
                yield f"Verdict on {left} and {right}: {SAID[verdict.verdict]} ({said}).{unmet}"
