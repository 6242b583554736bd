"""Training with no connection, from the counts that a rendered script has spooled.

The usual trainer runs against the file. Where it asks for counts that the file lacks, all that it
has asked so far is the next script. Identifier links need one script; EM needs several.
"""

import contextlib
import csv
import hashlib
import math
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn, cast

from sqlmpi.db.engines import Engine, Results, Rows
from sqlmpi.db.progress import Progress
from sqlmpi.db.script import Action, Kind
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan.catalogue import Catalogue, starting_passes
from sqlmpi.plan.model import Model
from sqlmpi.steps.masks import count_masks
from sqlmpi.steps.patterns import count_patterns, count_residual_patterns
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.train import learns_from_residuals, prepare, train

FORMAT = 1
# A prompt with its command, and the numbered lines that continue it.
_ECHO = re.compile(r"^SQL>.*\n?(?:^ *\d+  .*\n?)*", re.MULTILINE)
_RESULT = re.compile(r"^sqlmpi result (\S+)\n(.*?)^sqlmpi end$", re.MULTILINE | re.DOTALL)


def closing_line(pair: str) -> str:
    """A script prints this last, so a file without it is from a run that failed."""
    return f"sqlmpi counts of {pair} are complete, format {FORMAT}"


def read_spool(path: Path, pair: str) -> Results:
    try:
        # Only ASCII matters, and messages around it may be in any character set.
        text = path.read_text(encoding="latin-1")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}. Check --counts.") from None
    lines = [line.strip() for line in _ECHO.sub("", text).splitlines()]
    if failure := next((line for line in lines if line.startswith(("ORA-", "SP2-"))), None):
        raise Refusal(f"{path} holds the error {failure[:200]}. Mend that, and spool again.")
    if closing_line(pair) not in lines:
        raise Refusal(
            f"{path} is not the whole output of `sqlmpi render {pair} --stage counts` from this "
            "version of sqlmpi. Run that script again."
        )
    try:
        return {name: _rows(body) for name, body in _RESULT.findall("\n".join(lines))}
    except (ValueError, csv.Error):
        raise Refusal(f"{path} was changed after it was spooled. Use it as it came.") from None


def _rows(body: str) -> Rows:
    """Headings are repeated on every page, and are absent if there is no row."""
    heading, *lines = [line for line in body.splitlines() if line] or [""]
    columns = next(csv.reader([heading.lower()]))
    rows = csv.reader((line for line in lines if line != heading), quoting=csv.QUOTE_NONE)
    return Rows(columns, [_row(cells, len(columns)) for cells in rows])


def _row(cells: list[str], width: int) -> tuple[Any, ...]:
    if len(cells) != width:
        raise ValueError
    return tuple(map(_cell, map(str.strip, cells)))


def _cell(text: str) -> object:
    if not text or text[0] == text[-1] == '"':
        return text[1:-1] or None
    if not math.isfinite(number := float(text)):
        raise ValueError
    return int(text) if text.lstrip("-").isdigit() else number


class _Lacking(Exception):
    """The file does not hold what the trainer has just asked for."""


class _NoEngine:
    """Only a lender's training would go on to query it."""

    dialect, lasting = "oracle", True

    def execute(self, sql: str, /, **binds: object) -> None:
        """There is no database to change."""

    def rollback(self) -> None:
        """Nor a transaction."""

    def columns(self, table: str) -> NoReturn:
        raise Refusal("This pair borrows a model that is not trained yet. Train that pair first.")

    def fetch(self, sql: str, /, **binds: object) -> NoReturn:
        self.columns(sql)


class Replay(Session):
    """Keeps the actions that it is given, and answers their queries from a spool file."""

    def __init__(
        self, setup: Setup, pair: str, spool: Path | None, progress: Progress | None = None
    ) -> None:
        super().__init__(cast(Engine, _NoEngine()), setup.renderer("oracle"), progress)
        self.plan = setup.plan([pair], self.renderer)
        self._setup, self._pair, self._path = setup, self.plan.pairs[pair], spool
        self._spooled = read_spool(spool, pair) if spool else None
        self._actions: list[Action] = []
        # Pairs are counted before the real passes can be learned.
        self._passes = [list(each) for each in self._pair.spec.passes] or starting_passes(
            self._pair
        )

    def run(self) -> Results:
        """A result's name carries a digest of the SQL behind it, so stale counts are not found."""
        batch = self.script.take()
        digest = hashlib.sha256("".join(each.sql for each in batch).encode()).hexdigest()[:12]
        names = {each.name: f"{each.name}.{digest}" for each in batch if each.kind is Kind.QUERY}
        self._actions += [replace(each, name=names.get(each.name, each.name)) for each in batch]
        if self._spooled is None:
            return {}
        if not self._spooled.keys() >= {*names.values()}:
            raise _Lacking
        return {name: self._spooled[spooled] for name, spooled in names.items()}

    def next_actions(self) -> list[Action]:
        """The script that is to be spooled next."""
        if self._spooled is None:
            self._ask_all_at_once()
        else:
            with contextlib.suppress(_Lacking):
                train(self, self._setup, self.plan, self._passes)
                raise Refusal(f"{self._path} has all the counts. Give it to `sqlmpi train`.")
        return self._actions

    def fit(self) -> Model:
        try:
            return train(self, self._setup, self.plan, self._passes)
        except _Lacking:
            raise Refusal(
                f"Training needs more counts than {self._path} holds: the pair has too few "
                "identifier links for one script, or the project has changed. Run the script of "
                f"`sqlmpi render {self._pair.name} --stage counts --counts {self._path}`, then "
                "train from the file that it spools."
            ) from None

    def _ask_all_at_once(self) -> None:
        """The batches that training from known links will ask for."""
        script, pair = self.script, self._pair
        prepare(self, self.plan)
        script.query("answer", "train/sizes.sql", pair=pair)
        self.run()
        if pair.routes:
            if not pair.spec.passes:
                count_masks(script, pair, Catalogue(pair), script.tmp(pair.name, "known"), True)
                self.run()
            count_patterns(script, pair, pair.passes(self._passes))
            self.run()
        if (pair.routes or pair.spec.borrow) and learns_from_residuals(pair):
            count_residual_patterns(script, pair)
            self.run()
