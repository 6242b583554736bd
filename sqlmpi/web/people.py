"""The addresses at which the register's people are found, shown, added and corrected."""

from flask import Flask, Response, abort, jsonify
from pydantic import TypeAdapter

from sqlmpi.plan.sources import columns_of
from sqlmpi.project.sources import Source
from sqlmpi.review.verdict import Ref
from sqlmpi.web import body
from sqlmpi.web.mirror import Mirror
from sqlmpi.workflows.entities import Change, Index
from sqlmpi.workflows.entities.stored import Row
from sqlmpi.workflows.reader import Work

CHANGE = "/api/people/<any(move, split, merge, undo, erase):action>"
_VALUES = TypeAdapter(dict[str, str])
_RECORDS = TypeAdapter(list[Ref])
_PERSON: TypeAdapter[int | str] = TypeAdapter(int | str)
_UNDOABLE = ("move", "split", "merge")
_LARGEST = 10**18


def add_routes(app: Flask, mirror: Mirror) -> None:
    people = mirror.people

    @app.post("/api/people/form")
    def form() -> Response:
        people.ask(Index.corrections)  # without a register, the page says so before anyone types
        index = people.index
        project = index.setup.project
        attributes = [(name, project.attributes[name].type) for name in index.attributes]
        sources = [(name, _headers(project.sources[name])) for name in index.sources]
        return jsonify(attributes=attributes, sources=sources)

    @app.post("/api/people/wake")
    def wake() -> Response:
        people.wake()
        return jsonify({})

    @app.post("/api/people/find")
    def find() -> Response:
        values = body.field("values", _VALUES, "attributes with their values")
        return jsonify(people.ask(lambda index, session: index.find(session, values)))

    @app.post("/api/people/show")
    def person() -> Response:
        asked = body.field("person", _PERSON, "a number, or SOURCE:ID")
        found = people.ask(lambda index, session: index.show(session, asked))
        named = any(each["correction"] for each in found["history"])
        undoable = [each["correction"] for each in made() if each["undoable"]] if named else []
        return jsonify(found | {"undoable": undoable})

    @app.post("/api/people/explain")
    def explain() -> Response:
        if len(records := _records()) != 2:
            abort(400, "Choose two records.")
        return jsonify(people.ask(lambda index, session: index.explain(session, *records)))

    @app.post("/api/people/corrections")
    def made() -> list[Row]:
        return [
            each | {"undoable": each["action"] in _UNDOABLE and not each["undone"]}
            for each in people.ask(Index.corrections)
        ]

    @app.post("/api/people/add")
    def add() -> list[Row]:
        with body.files() as paths, mirror.changing():
            source, by = body.text("source"), body.reviewer()
            if len(paths) != 1:
                abort(400, "Choose one file.")
            return people.change(lambda index, session: index.add(session, source, paths[0], by))

    @app.post(f"{CHANGE}/preview")
    def preview(action: str) -> Response:
        change = people.ask(_change(action))
        return jsonify(lines=change.lines, seen=change.token)

    @app.post(f"{CHANGE}/apply")
    def apply(action: str) -> Row:
        given = body.text("seen"), body.line("reason"), body.reviewer()
        with mirror.changing(forget=action == "erase"):
            return people.apply(_change(action), *given)


def _headers(source: Source) -> list[str]:
    """The columns that a file of its records should have."""
    read = (columns_of(each.sql) or each.origin for each in source.columns.values())
    return list(dict.fromkeys(filter(None, [source.id, *(name for each in read for name in each)])))


def _records() -> list[Ref]:
    return body.field("records", _RECORDS, "a list of sources, each with an id")


def _change(action: str) -> Work[Change]:
    def number(name: str) -> int:
        return body.number(name, 0, _LARGEST)

    makers: dict[str, Work[Change]] = {
        "move": lambda index, session: index.move(session, _records(), number("other")),
        "split": lambda index, session: index.split(session, _records()),
        "merge": lambda index, session: index.merge(session, number("entity"), number("other")),
        "undo": lambda index, session: index.undo(session, number("correction")),
        "erase": lambda index, session: index.erase(session, number("entity")),
    }
    return makers[action]
