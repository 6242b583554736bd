"""The addresses at which verdicts are given, taken back, listed and corrected."""

import time

from flask import Flask, Response, abort, jsonify
from pydantic import TypeAdapter

from sqlmpi.errors import Refusal
from sqlmpi.review.queue import Conflict, Queue, Seat
from sqlmpi.review.sheet import verdict_rows
from sqlmpi.review.verdict import ANSWERS, Records
from sqlmpi.web import body, overview, views
from sqlmpi.web.answers import sheet
from sqlmpi.web.mirror import AUDIT, EARLIER, QUEUES, Mirror

QUEUE = f"/api/<name>/<any({', '.join(QUEUES)}):kind>"
_RECORDS: TypeAdapter[Records] = TypeAdapter(Records)
_IDS = TypeAdapter(list[str])


def add_routes(app: Flask, mirror: Mirror) -> None:
    def seated(name: str, kind: str) -> tuple[Queue, Seat]:
        queue = mirror.queue(name, kind) or abort(409, "That queue is not open. Reload the page.")
        return queue, queue.seats[body.text("seat")]

    def state(name: str, kind: str, **news: object) -> Response:
        if absence := _absence(mirror, name, kind):
            return jsonify(absence)
        (queue, seat), held = seated(name, kind), mirror.reviews[name]
        case = seat.case if kind == EARLIER else queue.show(seat)
        return jsonify(
            case=case and views.case(case, queue, blind=kind == AUDIT),
            remaining=queue.waiting + queue.beyond,
            waiting=_loading(mirror) if queue.beyond and not queue.waiting else None,
            can_undo=bool(seat.given),
            **overview.progress(held, mirror.figures.get(name, {})),
            **news,
        )

    @app.post(f"{QUEUE}/next")
    def show(name: str, kind: str) -> Response:
        with mirror.lock:
            return state(name, kind)

    @app.post(f"{QUEUE}/<any(stay, leave):action>")
    def attend(name: str, kind: str, action: str) -> Response:
        """A page keeps its records for as long as it says that it is there."""
        with mirror.lock:
            if queue := mirror.queue(name, kind):
                heard = time.monotonic() if action == "stay" else float("-inf")
                queue.seats[body.text("seat")].heard = heard
        return jsonify({})

    @app.post(f"{QUEUE}/verdict")
    def decide(name: str, kind: str) -> Response:
        if (answer := body.text("verdict")) not in ANSWERS:
            abort(400, f"A verdict is one of {', '.join(ANSWERS)}.")
        records, replacing = _records(), body.field("replacing", _IDS, "a list")
        with mirror.deciding() as save:
            queue, seat = seated(name, kind)
            try:
                verdict, about = queue.judge(seat, records, answer, body.reviewer(), replacing)
            except Conflict as conflict:
                return jsonify(conflict=[views.verdict(each) for each in conflict.verdicts])
            if not queue.repeats(verdict):  # so that one Undo takes it back
                save(verdict)
                seat.given.append((verdict, seat.case or about))
            mirror.reviews[name].queues[EARLIER].add(about)
            return state(name, kind, saved=answer)

    @app.post(f"{QUEUE}/undo")
    def undo(name: str, kind: str) -> Response:
        with mirror.deciding() as save:
            queue, seat = seated(name, kind)
            if not seat.given:
                raise Refusal("There is no verdict of yours to take back.")
            save(seat.given[-1][0].undone())
            verdict, seat.case = seat.given.pop()
            queue.add(seat.case)
            return state(name, kind, undone=verdict.verdict)

    @app.post(f"/api/<name>/{EARLIER}/list")
    def listing(name: str) -> Response:
        wanted = body.text("search"), body.text("verdict"), body.number("skip", 0, 10**9)
        with mirror.lock:
            if absence := _absence(mirror, name, EARLIER):
                return jsonify(absence)
            return jsonify(views.listing(mirror.reviews[name].queues[EARLIER], *wanted))

    @app.post(f"/api/<name>/{EARLIER}/open")
    def reopen(name: str) -> Response:
        with mirror.lock:
            queue, seat = seated(name, EARLIER)
            seat.case = queue.cases.get(frozenset(_records()))
            if not seat.case:
                raise Refusal("One of those records is not in this result.")
            return state(name, EARLIER)

    @app.get("/api/<name>/verdicts.csv")
    def download(name: str) -> Response:
        held = mirror.reviews.get(name) or abort(404, "There is no result yet.")
        with mirror.lock:
            rows = list(verdict_rows(held.ledger))
        return sheet(f"{name}_verdicts.csv", rows)


def _records() -> Records:
    return body.field("records", _RECORDS, "two sources, each with an id")


def _absence(mirror: Mirror, name: str, kind: str) -> dict[str, str] | None:
    """Why there is no queue to show, if there is none."""
    queue, held = mirror.queue(name, kind), mirror.reviews.get(name)
    if mirror.ready and not held:
        return {"needs": "run"}
    if held and kind == AUDIT and not held.sample:
        return {"needs": "sample"}
    if not held or not queue or (kind == EARLIER and kind not in held.loaded):
        return {"waiting": _loading(mirror)}
    return None


def _loading(mirror: Mirror) -> str:
    return mirror.problem or "Finding the records."
