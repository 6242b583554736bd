"""What the dashboard knows of the database, kept up to date in the background.

A page is answered from memory. The database is opened for moments, so a run can always have it,
and review goes on while it does.
"""

import contextlib
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any, Self

from sqlmpi.db.engines import MEMORY, Busy, is_server
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan import EVERY_SOURCE, Years
from sqlmpi.report.history import History
from sqlmpi.review.cases import Case
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.outbox import Outbox
from sqlmpi.review.queue import Queue
from sqlmpi.review.sample import Sample
from sqlmpi.review.verdict import Couple, Verdict
from sqlmpi.web.faults import reported
from sqlmpi.workflows import freshness, review, verdicts
from sqlmpi.workflows.overview import figures_of
from sqlmpi.workflows.published import REGISTER, Published, find, names, visit
from sqlmpi.workflows.reader import GAP, Reader
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.standby import copy_in_use

DOUBTFUL, AUDIT, EARLIER = QUEUES = ("review", "audit", "verdicts")
TICK, SERVER_TICK = 1, 60  # seconds between looks for a new result
LOW = 200  # pairs; with fewer left, more are loaded


@dataclass
class Review:
    """All that is held of one pair, or of the register."""

    published: Published
    ledger: Ledger
    queues: dict[str, Queue]
    sample: Sample | None = None
    loaded: set[str] = field(default_factory=set)  # the queues that are of this result
    sought: set[Couple] = field(default_factory=set)  # earlier verdicts, found or not


class Mirror:
    """`read_setup` reads the file `project`, and is called again when that changes."""

    def __init__(
        self, read_setup: Callable[[], Setup], project: Path, db: str, memory: str | None = None
    ) -> None:
        if db == MEMORY:
            raise Refusal("Verdicts would be lost with --db :memory:. Name a database file.")
        self.setup, self.project, self.db = read_setup(), project, db
        self.year: int | None = None  # chosen on the page
        self.lock = RLock()  # for `reviews`
        self.reviews: dict[str, Review] = {}
        self.figures: dict[str, dict[str, Any]] = {}
        self.problem, self.ready = "", False
        self.last_page = 0.0  # when a page last asked for anything
        self.outbox = None if is_server(db) else Outbox(db)
        self._read_setup, self._memory = read_setup, memory
        self.people = Reader(self.setup, db, memory)
        self._door = self.people.door  # for the database
        self._settings = self._files()
        self._wanted: list[tuple[str, str]] = []
        self._seen: object = None
        self._failed_on: object = False
        self._wake, self._closing = Event(), False
        self._worker = Thread(target=self._work, daemon=True)

    def __enter__(self) -> Self:
        if not self.outbox:
            with self.visit():  # a wrong address or password is refused at once
                pass
        self._worker.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._wake.set()
        self._worker.join()
        self.people.close()
        with contextlib.suppress(Refusal):  # then they wait in the outbox for the next run
            self._deliver()

    @contextlib.contextmanager
    def visit(self, write: bool = False) -> Iterator[Session]:
        with self._door, self.people.aside() if write else contextlib.nullcontext():
            try:
                with visit(self.setup, self.db, write, self._memory) as session:
                    yield session
            finally:
                time.sleep(GAP)

    @contextlib.contextmanager
    def changing(self, forget: bool = False) -> Iterator[None]:
        """Around a change to the register. With `forget`, no record that was held outlasts it."""
        with self._door:
            try:
                yield
            finally:
                with self.lock:
                    self._seen = None
                    if forget:
                        self.ready = False
                        self.reviews.clear()
                    elif held := self.reviews.get(REGISTER):
                        held.loaded.clear()
                self._wake.set()

    @property
    def years(self) -> Years:
        """What a run links: the years asked for, or the latest of the project and its results."""
        shown = (
            y for held in list(self.reviews.values()) for y in held.published.scope.years.values()
        )
        latest = max(self.setup.project.year or 0, *shown, 0)
        return {**({EVERY_SOURCE: latest} if latest else {}), **self.setup.years}

    def queue(self, name: str, kind: str) -> Queue | None:
        """None until the queue is first loaded, which asking for it sets going."""
        if (name, kind) not in self._wanted:
            self._wanted.insert(0, (name, kind))
        held = self.reviews.get(name)
        if held and (kind in held.loaded or held.queues[kind].cases):
            return held.queues[kind]
        self._wake.set()
        return None

    @contextlib.contextmanager
    def deciding(self) -> Iterator[Callable[[Verdict], None]]:
        """Learns what other dashboards have decided, and gives the means to save a verdict."""
        with self.lock, contextlib.ExitStack() as stack:
            if outbox := self.outbox:
                self._learn(outbox.waiting())
            else:
                session = stack.enter_context(visit(self.setup, self.db, write=True))
                self._learn(verdicts.history(session))

            def save(verdict: Verdict) -> None:
                if outbox:
                    outbox.put([verdict])
                else:
                    verdicts.store(session, [verdict])
                self._learn([verdict])

            yield save

    def refresh(self, again: bool = False) -> None:
        """Store waiting verdicts, and read whatever has changed."""
        with self._door:
            # What failed would fail again, and repeated logins could lock a server's account.
            if not again and self._failed_on == (self._state() if self.outbox else True):
                return
            try:
                if copy_in_use(self.db):
                    raise Busy
                self._deliver()
                if (state := self._state()) != self._seen or again:
                    self._read()
                    self._seen = state
                self.ready = True
                self._load()
                self.problem, self._failed_on = "", False
            except Busy:
                self.problem = "A run is using the database. Verdicts are kept until it ends."
            except Refusal as refusal:
                cure = "" if self.outbox else " Then start `sqlmpi serve` again."
                self.problem = f"{refusal}{cure}"
                self._failed_on = self._state() if self.outbox else True

    def _work(self) -> None:
        while not self._closing:
            self._wake.clear()
            try:
                self.refresh()
            except Exception as error:  # or every page would wait for ever
                self.problem = reported(error)
                self._failed_on = self._state() if self.outbox else True
            self._wake.wait(TICK)

    def _state(self) -> object:
        """Changes when the database, or what a run would read, may have."""
        paths = [Path(self.db), Path(f"{self.db}.wal")] if self.outbox else []
        clock = None if self.outbox else self.last_page // SERVER_TICK
        return clock, self.year, self._files(), [freshness.changed_at(path) for path in paths]

    def _files(self) -> list[int]:
        paths = [self.project, *freshness.inputs(self.setup, self.years)]
        return [freshness.changed_at(path) for path in paths]

    def _learn(self, history: list[Verdict]) -> None:
        with self.lock:
            for held in self.reviews.values():
                held.ledger.add(history)

    def _deliver(self) -> None:
        if self.outbox and self.outbox.waiting():
            with self.people.aside(), visit(self.setup, self.db, True, self._memory) as session:
                unchanged = self._state() == self._seen
                self._learn(verdicts.collect(session))
            if unchanged:  # what was written is known already
                self._seen = self._state()
            time.sleep(GAP)

    def _read(self) -> None:
        setup = self._read_setup()
        if self._settings != (files := self._files()):
            self.people.renew(setup)
            self._settings = files
        self.setup = setup = replace(setup, years={EVERY_SOURCE: self.year}) if self.year else setup
        if self.outbox and not Path(self.db).exists():
            return
        with self.visit() as session:
            history, runs = verdicts.history(session), History(session)
            for name in names(setup.project):
                published = find(session, setup, name)
                self._hold(session, name, published, history)
                self.figures[name] = figures_of(session, setup, runs, name, published)
        if not self._wanted:
            self._wanted += [(name, DOUBTFUL) for name in list(self.reviews)[:1]]

    def _hold(
        self, session: Session, name: str, published: Published | None, history: list[Verdict]
    ) -> None:
        held = self.reviews.get(name)
        if not published:
            self.reviews.pop(name, None)
            return
        sample, new = published.sample(session), not held or held.published != published
        lapsed = published.lapsed(session) if new else set()
        with self.lock:
            if not held:
                ledger = Ledger(published.scope)
                held = Review(published, ledger, {kind: Queue(ledger) for kind in QUEUES})
            if new:
                held.ledger.renew(published.scope, lapsed)
                held.loaded.clear()
            if sample != held.sample:
                held.loaded.discard(AUDIT)
                held.queues[AUDIT].load(())
            held.published, held.sample = published, sample
            held.ledger.add(history)
            self.reviews[name] = held

    def _load(self) -> None:
        for name, kind in list(self._wanted):
            held = self.reviews.get(name)
            if not held or self._closing or not self._is_due(held, kind):
                continue
            published, queue, beyond, since = held.published, held.queues[kind], 0, ""
            with self.lock:
                ledger = held.ledger.copy()
            with self.visit() as session:
                if kind == DOUBTFUL:
                    batch, beyond = review.doubtful(session, published, ledger)
                elif kind == AUDIT and held.sample:
                    batch, since = published.cases(session, held.sample.links), held.sample.drawn_at
                else:
                    batch = published.cases(session, [v.records for v in ledger.standing.values()])
                    held.sought = set(ledger.standing)
            with self.lock:
                queue.load((Case(scored, batch) for scored in batch.asked), beyond, since)
                held.loaded.add(kind)

    def _is_due(self, held: Review, kind: str) -> bool:
        queue = held.queues[kind]
        with self.lock:
            if kind not in held.loaded:
                return kind != AUDIT or bool(held.sample)
            if kind == EARLIER:
                return bool(held.ledger.standing.keys() - queue.cases.keys() - held.sought)
            return bool(queue.beyond) and queue.waiting < LOW
