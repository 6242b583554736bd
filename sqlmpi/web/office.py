"""What the dashboard knows of the database, kept up to date in the background.

A page is answered from memory. The database is opened for moments, so a run can always have it,
and review goes on while it does.
"""

import contextlib
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from threading import Event, RLock, Thread
from typing import Any, Self

from sqlmpi.db.engines import MEMORY, Busy, is_server
from sqlmpi.errors import Refusal
from sqlmpi.plan import EVERY_SOURCE, Years
from sqlmpi.report.history import History
from sqlmpi.review import cases, store
from sqlmpi.review.desk import Desk
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.published import Result, find_result, plan_of, visit
from sqlmpi.review.sample import Sample, latest
from sqlmpi.review.verdict import Verdict
from sqlmpi.workflows.link import Job
from sqlmpi.workflows.setup import Setup

QUEUES = ("review", "sample")
GAP = 0.15  # seconds between two visits, in which a waiting run can take the file
TICK, SERVER_TICK = 1, 60  # seconds between looks for a new result
LOW = 200  # pairs; with fewer left, more are loaded


@dataclass
class Shelf:
    """All that is held of one pair."""

    result: Result
    ledger: Ledger
    desks: dict[str, Desk]
    sample: Sample | None = None
    loaded: dict[str, object] = field(default_factory=dict)  # what each queue was loaded from


class Office:
    def __init__(self, setup: Setup, db: str, memory: str | None = None) -> None:
        if db == MEMORY:
            raise Refusal("Verdicts would be lost with --db :memory:. Name a database file.")
        self.setup, self._db, self._memory = setup, db, memory
        self.lock = RLock()  # for the shelves
        self.shelves: dict[str, Shelf] = {}
        self.figures: dict[str, dict[str, Any]] = {}  # by pair, from monitoring
        self.problem = ""
        self.ready = False
        self._outbox = None if is_server(db) else Outbox(db)
        self._door = RLock()  # for the database
        self._wanted: list[tuple[str, str]] = []
        self._seen: object = None
        self._failed_on: object = False
        self.last_page = 0.0  # when a page last asked for anything
        self._wake, self._closing = Event(), False
        self._worker = Thread(target=self._work, daemon=True)

    def __enter__(self) -> Self:
        if not self._outbox:
            with self.visit():  # a wrong address or password is refused at once
                pass
        self._worker.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._wake.set()
        self._worker.join()
        with contextlib.suppress(Refusal):  # then they wait in the outbox for the next run
            self._deliver()

    @contextlib.contextmanager
    def visit(self, write: bool = False) -> Iterator[Job]:
        with self._door:
            try:
                with visit(self.setup, self._db, write, memory=self._memory) as job:
                    yield job
            finally:
                time.sleep(GAP)

    def desk(self, pair: str, queue: str) -> Desk | None:
        """None until the queue is loaded, which asking for it sets going."""
        if (pair, queue) not in self._wanted:
            self._wanted.insert(0, (pair, queue))
        shelf = self.shelves.get(pair)
        if not shelf or queue not in shelf.loaded:
            self._wake.set()
            return None
        return shelf.desks[queue]

    def years(self, pair: str) -> Years:
        """A command works on the years that are shown."""
        spec, shelf = self.setup.project.pairs[pair], self.shelves.get(pair)
        if self.setup.years or not shelf:
            return self.setup.years
        left, right = shelf.result.left_year, shelf.result.right_year
        years = {EVERY_SOURCE: left or right, spec.left: left, spec.right: right}
        return {source: year for source, year in years.items() if year}

    def refresh(self, again: bool = False) -> None:
        """Store waiting verdicts, and read whatever has changed."""
        with self._door:
            # What failed would fail again, and repeated logins could lock a server's account.
            if not again and self._failed_on == (self._state() if self._outbox else True):
                return
            try:
                self._deliver()
                state = self._state()
                if state is not None and (again or state != self._seen):
                    self._read()
                    self._seen = state
                self.ready = True
                self._load()
                self.problem, self._failed_on = "", False
            except Busy:
                self.problem = "A run is using the database. Verdicts are kept until it ends."
            except Refusal as refusal:
                self.problem = f"{refusal} Then start `sqlmpi serve` again."
                self._failed_on = self._state() if self._outbox else True

    def _work(self) -> None:
        while not self._closing:
            self._wake.clear()
            self.refresh()
            self._wake.wait(TICK)

    def _state(self) -> object:
        """Changes when the database may have. None while there is none."""
        if not self._outbox:
            return self.last_page // SERVER_TICK
        paths = [path for path in (self._db, f"{self._db}.wal") if os.path.exists(path)]
        try:
            return [os.stat(path).st_mtime_ns for path in paths] or None
        except FileNotFoundError:
            return self._seen

    def _save(self, verdict: Verdict) -> None:
        if self._outbox:
            self._outbox.put([verdict])
        else:
            with visit(self.setup, self._db, write=True) as job:
                store.store(job, [verdict])

    def _deliver(self) -> None:
        if self._outbox and self._outbox.waiting():
            with self.visit(write=True) as job:
                store.collect(job)

    def _read(self) -> None:
        with self.visit() as job:
            history = store.history(job)
            runs = History(job.engine, self.setup.project.storage)
            for name in self.setup.project.pairs:
                if result := find_result(job, name):
                    self._shelve(job, result, history)
                self.figures[name] = _figures(runs, name, result)
        if not self._wanted:
            self._wanted += [(name, "review") for name in list(self.shelves)[:1]]

    def _shelve(self, job: Job, result: Result, history: list[Verdict]) -> None:
        shelf = self.shelves.get(result.name)
        if not shelf:
            ledger = Ledger(plan_of(job, result))
            shelf = Shelf(result, ledger, {queue: Desk(ledger, self._save) for queue in QUEUES})
        pair = shelf.ledger.pair if shelf.result == result else plan_of(job, result)
        drawn = latest(job, pair)
        with self.lock:
            shelf.result, shelf.sample, shelf.ledger.pair = result, drawn, pair
            shelf.ledger.add(history)
            self.shelves[result.name] = shelf

    def _load(self) -> None:
        for name, queue in list(self._wanted):
            shelf = self.shelves.get(name)
            if not shelf or self._closing or (queue == "sample" and not shelf.sample):
                continue
            desk, origin = shelf.desks[queue], (shelf.result, queue == "sample" and shelf.sample)
            with self.lock:
                low = desk.beyond and desk.waiting < LOW
            if low or shelf.loaded.get(queue) != origin:
                with self.visit() as job:
                    read = cases.sampled if queue == "sample" else cases.doubtful
                    batch = read(job, plan_of(job, shelf.result))
                with self.lock:
                    desk.load(batch)
                    shelf.loaded[queue] = origin


def _figures(history: History, pair: str, result: Result | None) -> dict[str, Any]:
    """The estimates of the run that published `result`, and whether a gate stopped a later one."""
    figures: dict[str, Any] = {}
    year = max(result.left_year, result.right_year) if result else None
    for run in history.runs.values():
        if outcome := run.of(pair, "outcome"):
            figures["stopped"] = run.stopped
            if run.status == "published" and outcome["load_year"] == year:
                figures |= {name: outcome[name] for name in ("false_links", "missed_links")}
    return figures
