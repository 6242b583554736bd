"""Questions about people from a program that stays: a dashboard or a notebook."""

import contextlib
import time
from collections.abc import Callable, Iterator
from threading import RLock, Timer
from typing import TypeVar

from sqlmpi.db.engines import Busy, is_server
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.workflows.entities import Change, Index, Outdated
from sqlmpi.workflows.entities.stored import Row
from sqlmpi.workflows.published import visit
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.standby import copy_in_use

LINGER = 1.0  # seconds for which a DuckDB file stays open after a question
LONGEST = 4.0  # and in all, which is well within a waiting run's patience
GAP = 0.15  # seconds in which that run can take the file
SERVER_LINGER = 60.0  # a server admits everyone at once, and a login is slow
T = TypeVar("T")
Work = Callable[[Index, Session], T]


class Reader:
    """Keeps a read-only session from one question to the next, and lets go of it by itself.

    A process cannot have a DuckDB file open both to read and to write. So whoever else reads it
    holds `door`, and whoever writes stands `aside`. A question waits for the second only.
    """

    def __init__(self, setup: Setup, db: str, memory: str | None = None) -> None:
        self.index, self.door = Index(setup), RLock()
        self._db, self._memory, self._server = db, memory, is_server(db)
        self._lock, self._stack = RLock(), contextlib.ExitStack()
        self._session: Session | None = None
        self._opened = 0.0
        self._timer: Timer | None = None

    def ask(self, question: Work[T]) -> T:
        try:
            return self._ask(question)
        except Outdated:
            self.change(lambda index, session: None)  # which gives the register what it lacks
            return self._ask(question)

    def wake(self) -> None:
        """Opens the database for a question that is about to come, unless one is under way."""
        if self._lock.acquire(blocking=False):
            try:
                self._ask(lambda index, session: None)
            finally:
                self._lock.release()

    def change(self, work: Work[T]) -> T:
        if copy_in_use(self._db):
            raise Busy("The register is being built. Try again when that has ended.")
        with self.aside(), self.index.visit(self._db, True, self._memory) as session:
            return work(self.index, session)

    def apply(self, preview: Work[Change], seen: str, reason: str, by: str) -> Row:
        """Makes a change, if its preview still has the token that was `seen`."""

        def work(index: Index, session: Session) -> Row:
            if (change := preview(index, session)).token != seen:
                raise Refusal("These records have changed since the preview. Ask for a new one.")
            return index.apply(session, change, reason, by)

        return self.change(work)

    @contextlib.contextmanager
    def aside(self) -> Iterator[None]:
        with self.door, self._lock:
            self.close()
            yield

    def renew(self, setup: Setup) -> None:
        """After a change to the project or a model."""
        with self._lock:
            self.close()
            self.index = Index(setup)

    def close(self) -> None:
        with self._lock, contextlib.suppress(Refusal):  # a server may have gone away
            self._session = None
            self._stack.close()

    def _ask(self, question: Work[T]) -> T:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            if self._session and not self._server and time.monotonic() - self._opened > LONGEST:
                self.close()
                time.sleep(GAP)
            if not self._session:
                opening = visit(self.index.setup, self._db, memory=self._memory)
                self._session, self._opened = self._stack.enter_context(opening), time.monotonic()
            try:
                return question(self.index, self._session)
            except BaseException:
                self.close()  # its script may hold steps that did not run
                raise
            finally:
                if self._session and self._session.script.scratch:
                    self.close()  # scratch holds personal values, and goes with its session
                self._timer = Timer(SERVER_LINGER if self._server else LINGER, self.close)
                self._timer.daemon = True
                self._timer.start()
