"""The addresses at which a result is evaluated, and compared with another."""

import contextlib
from collections.abc import Iterator
from typing import Any

from flask import Flask, Response, abort, jsonify

from sqlmpi.db.session import Session
from sqlmpi.report.evaluation import change_counts, render_chart
from sqlmpi.web import body
from sqlmpi.web.answers import framed, sheet
from sqlmpi.web.mirror import Mirror
from sqlmpi.workflows.compare import Changes, Named, compare, links_afresh
from sqlmpi.workflows.evaluate import evaluate
from sqlmpi.workflows.published import find

SHOWN = 50  # changes


def add_routes(app: Flask, mirror: Mirror) -> None:
    charts: dict[str, str] = {}

    @app.post("/api/<name>/evaluate")
    def measure(name: str) -> Response:
        with body.files() as labels, mirror.visit() as session:
            found = evaluate(session, mirror.setup, name, labels, body.flag("partial"))
        charts[name] = render_chart(found)
        return jsonify({})

    @app.get("/evaluation/<name>")
    def chart(name: str) -> Response:
        return framed(charts.get(name) or abort(404, "Nothing has been evaluated yet."))

    @contextlib.contextmanager
    def comparing(name: str) -> Iterator[tuple[Changes, Session]]:
        """The published result against a year, a file, or what a run would make of it now."""
        with body.files() as files:
            results: tuple[Named, Named] = None, mirror.setup.models
            if (other := body.text("other")) == "year":
                results = str(body.number("year", 1000, 9999)), None
            elif other == "file":
                results = files[0] if files else abort(400, "Choose a file."), None
            with mirror.visit(write=links_afresh(*results)) as session:
                yield compare(session, mirror.setup, name, *results), session

    @app.post("/api/<name>/compare")
    def changes(name: str) -> Response:
        with comparing(name) as (found, session):
            rows = found.rows(session, SHOWN + 1).dicts()
            if not found.clustered:
                _add_values(mirror, session, name, rows)
        titles = {"before": found.before, "after": found.after, "clustered": found.clustered}
        counts = change_counts(found.counts)
        return jsonify(counts=counts, rows=rows[:SHOWN], more=len(rows) > SHOWN, **titles)

    @app.post("/api/<name>/compare/all")
    def all_changes(name: str) -> Response:
        with comparing(name) as (found, session):
            rows = found.rows(session)
        return sheet(f"{name}_changes.csv", [rows.columns, *rows.rows])


def _add_values(mirror: Mirror, session: Session, name: str, rows: list[dict[str, Any]]) -> None:
    if rows and (published := find(session, mirror.setup, name)):
        asked = [published.scope.records((row["left_id"], row["right_id"])) for row in rows]
        held = published.cases(session, asked).records
        for row, records in zip(rows, asked, strict=True):
            row["records"] = [
                (*each, " · ".join(filter(None, held.get(each, {}).values()))) for each in records
            ]
