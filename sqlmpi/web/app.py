"""The dashboard's addresses."""

import secrets
import time
from pathlib import Path

from flask import Flask, Response, abort, jsonify, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from sqlmpi.db.private import private_folder
from sqlmpi.errors import Refusal
from sqlmpi.files.output import write_sheet
from sqlmpi.report.history import History
from sqlmpi.report.page import render_page
from sqlmpi.report.report import build_report
from sqlmpi.review.desk import Desk
from sqlmpi.review.sheet import verdict_rows
from sqlmpi.review.verdict import ANSWERS, check_reviewer
from sqlmpi.web import views
from sqlmpi.web.guard import guard
from sqlmpi.web.jobs import COMMANDS, Jobs
from sqlmpi.web.office import Office

QUEUE = "/api/pairs/<pair>/<any(review, sample):queue>"
PAGE_POLICY = (
    "default-src 'none'; script-src 'nonce-{0}'; style-src 'nonce-{0}'; connect-src 'self'; "
    "frame-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
REPORT_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


def create_app(office: Office, jobs: Jobs, token: str, reviewer: str) -> Flask:
    app = Flask(__name__, template_folder="page", static_folder=None)
    guard(app, token)

    @app.before_request
    def known_pair() -> None:
        office.last_page = time.monotonic()
        pair = (request.view_args or {}).get("pair")
        if pair is not None and pair not in office.setup.project.pairs:
            abort(404, "The project has no such pair.")

    @app.errorhandler(HTTPException)
    def rejected(error: HTTPException) -> tuple[Response, int]:
        return jsonify(error=error.description), error.code or 500

    @app.errorhandler(Refusal)
    def refused(refusal: Refusal) -> tuple[Response, int]:
        return jsonify(error=str(refusal)), 409

    @app.get("/")
    def page() -> Response:
        nonce = secrets.token_urlsafe(16)
        html = render_template("index.html", nonce=nonce, reviewer=reviewer, inline=_inline)
        return Response(html, headers={"Content-Security-Policy": PAGE_POLICY.format(nonce)})

    @app.get("/api/overview")
    def overview() -> Response:
        job = jobs.status()  # first, so that a finished job comes with its result
        with office.lock:
            return jsonify(views.overview(office) | {"job": job})

    @app.post(f"/api/pairs/<pair>/start/<any({', '.join(COMMANDS)}):command>")
    def start(pair: str, command: str) -> Response:
        jobs.start(command, pair, office.years(pair), lambda: office.refresh(again=True))
        return overview()

    @app.post("/api/stop")
    def stop() -> Response:
        jobs.close()
        return overview()

    @app.get("/report")
    @app.get("/report/<pair>")
    def report(pair: str | None = None) -> Response:
        headers = {"Content-Security-Policy": REPORT_POLICY}
        try:
            with office.visit() as job:
                figures = build_report(History(job.engine, office.setup.project.storage), pair)
        except Refusal as refusal:
            return Response(str(refusal), mimetype="text/plain", headers=headers)
        return Response(render_page(figures), headers=headers)

    _add_review(app, office)
    return app


def _add_review(app: Flask, office: Office) -> None:
    def desk(pair: str, queue: str) -> Desk:
        return office.desk(pair, queue) or abort(409, "That queue is not open. Reload the page.")

    @app.post(f"{QUEUE}/next")
    def show(pair: str, queue: str) -> Response:
        with office.lock:
            return jsonify(views.queue_state(office, pair, queue, _reviewer()))

    @app.post(f"{QUEUE}/verdict")
    def decide(pair: str, queue: str) -> Response:
        if _field("verdict") not in ANSWERS:
            abort(400, f"A verdict is one of {', '.join(ANSWERS)}.")
        with office.lock:
            ids = _field("left_id"), _field("right_id")
            desk(pair, queue).decide(_reviewer(), ids, _field("verdict"))
            return show(pair, queue)

    @app.post(f"{QUEUE}/undo")
    def undo(pair: str, queue: str) -> Response:
        with office.lock:
            desk(pair, queue).undo(_reviewer())
            return show(pair, queue)

    @app.get("/api/pairs/<pair>/verdicts.csv")
    def download(pair: str) -> Response:
        shelf = office.shelves.get(pair) or abort(404, "The pair has no result yet.")
        with office.lock:
            rows = list(verdict_rows(shelf.ledger))
        with private_folder() as folder:
            path = folder / f"{pair}_verdicts.csv"
            write_sheet(path, rows)
            headers = {"Content-Disposition": f"attachment; filename={path.name}"}
            return Response(path.read_bytes(), mimetype="text/csv", headers=headers)


def _inline(name: str) -> Markup:
    return Markup((Path(__file__).parent / "page" / name).read_text(encoding="utf-8"))


def _field(name: str) -> str:
    body = request.get_json()
    value = body.get(name) if isinstance(body, dict) else None
    return value if isinstance(value, str) else abort(400, f"The request needs {name}, as text.")


def _reviewer() -> str:
    return check_reviewer(_field("reviewer").strip())
