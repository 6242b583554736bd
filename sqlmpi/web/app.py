"""The dashboard's addresses. Ids, values and searches travel in a request's body, never its URL."""

import secrets
import time
from pathlib import Path

from flask import Flask, Response, abort, jsonify, render_template, request
from flask.json.provider import DefaultJSONProvider
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from sqlmpi.errors import Refusal
from sqlmpi.report.history import History
from sqlmpi.report.page import render_page
from sqlmpi.report.report import build_report
from sqlmpi.review import MOST_DRAWN
from sqlmpi.web import body, evaluating, overview, people, reviewing
from sqlmpi.web.answers import framed
from sqlmpi.web.faults import reported
from sqlmpi.web.guard import guard
from sqlmpi.web.jobs import COMMANDS, Jobs
from sqlmpi.web.mirror import Mirror
from sqlmpi.workflows.overview import pyramid
from sqlmpi.workflows.published import names

PAGE_POLICY = (
    "default-src 'none'; script-src 'nonce-{0}'; style-src 'nonce-{0}'; connect-src 'self'; "
    "frame-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors {1}"
)


def create_app(mirror: Mirror, jobs: Jobs, token: str, reviewer: str) -> Flask:
    app = Flask(__name__, template_folder="page", static_folder=None)
    app.json = DefaultJSONProvider(app)
    app.json.sort_keys = False  # attributes keep the order of the project file
    guard(app, token)

    @app.before_request
    def known_name() -> None:
        mirror.last_page = time.monotonic()
        name = (request.view_args or {}).get("name")
        if name is not None and name not in names(mirror.setup.project):
            abort(404, "The project has no such pair.")

    @app.errorhandler(HTTPException)
    def rejected(error: HTTPException) -> tuple[Response, int]:
        return _error(error.description or error.name), error.code or 500

    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> tuple[Response, int]:
        return _error(str(refusal)), 409

    @app.errorhandler(Exception)
    def failed(error: Exception) -> tuple[Response, int]:
        return _error(reported(error)), 500

    @app.get("/")
    def page() -> Response:
        return _page("index.html", "'none'", reviewer=reviewer)

    _add_overview(app, mirror, jobs)
    _add_reports(app, mirror)
    for part in (reviewing, people, evaluating):
        part.add_routes(app, mirror)
    return app


def _add_overview(app: Flask, mirror: Mirror, jobs: Jobs) -> None:
    @app.get("/api/overview")
    def state() -> Response:
        job = jobs.status()  # first, so that a finished job comes with its result
        with mirror.lock:
            return jsonify(overview.state(mirror, jobs.failures) | {"job": job})

    @app.post("/api/year")
    def choose_year() -> Response:
        mirror.year = body.number("year", 1000, 9999)
        mirror.refresh(again=True)
        return state()

    @app.post(f"/api/<name>/start/<any({', '.join(COMMANDS)}):command>")
    def start(name: str, command: str) -> Response:
        held = mirror.reviews.get(name)
        shown = held.published.scope.years if held else {}
        settings: dict[str, object] = {}
        if command == "sample":
            settings = {
                "size": body.number("size", 1, MOST_DRAWN),
                "seed": secrets.randbelow(10**6) + 1,
            }
        elif command == "approve":
            settings = {"run": body.number("run", 1, 10**9), "by": body.reviewer()}
            settings["reason"] = body.line("reason")
        years = shown if command == "sample" else mirror.years
        jobs.start(command, name, {each: year for each, year in years.items() if year}, **settings)
        return state()

    @app.post("/api/stop")
    def stop() -> Response:
        jobs.close()
        return state()


def _add_reports(app: Flask, mirror: Mirror) -> None:
    made: dict[str | None, str] = {}

    def make(name: str | None) -> str:
        pair = name if name in mirror.setup.project.pairs else None
        with mirror.visit() as session:
            return render_page(build_report(History(session), pair))

    @app.post("/api/report")
    @app.post("/api/<name>/report")
    def prepare(name: str | None = None) -> Response:
        """A frame can show neither that it waits nor why it failed, so the page asks first."""
        made[name] = make(name)
        return jsonify({})

    @app.get("/report")
    @app.get("/report/<name>")
    def report(name: str | None = None) -> Response:
        return framed(made.pop(name, "") or make(name))

    @app.get("/api/residents")
    def residents() -> Response:
        with mirror.visit() as session:
            return jsonify(pyramid(session, mirror.setup))


def _error(message: str) -> Response:
    if request.path.startswith("/api/") and not request.path.endswith(".csv"):
        return jsonify(error=message)
    return _page("error.html", "'self'", message=message)


def _page(template: str, framed_by: str, **values: str) -> Response:
    nonce = secrets.token_urlsafe(16)
    html = render_template(template, nonce=nonce, inline=_inline, **values)
    return Response(html, headers={"Content-Security-Policy": PAGE_POLICY.format(nonce, framed_by)})


def _inline(name: str) -> Markup:
    return Markup((Path(__file__).parent / "page" / name).read_text(encoding="utf-8"))
