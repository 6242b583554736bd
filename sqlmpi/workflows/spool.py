"""Training with no connection, from the counts that a rendered script has spooled.

The usual trainer runs against the file. Where it asks for counts that the file lacks, all that it
has asked so far is the next script. Identifier links need one script; EM needs several.
"""

import contextlib
import csv
import hashlib
import math
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn, cast

from sqlmpi.db.engines import Engine, Results, Rows
from sqlmpi.db.progress import Progress
from sqlmpi.db.script import Statement
from sqlmpi.errors import Refusal
from sqlmpi.learn.blocking.scheme import counting, starting_passes
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup

FORMAT = 1
_RESULT = re.compile(r"^sqlmpi result (\S+)\n(.*?)^sqlmpi end$", re.MULTILINE | re.DOTALL)


def closing_line(pair: str) -> str:
    """A script prints this last, so a file without it is from a run that failed."""
    return f"sqlmpi counts of {pair} are complete, format {FORMAT}"


def read_spool(path: Path, pair: str) -> Results:
    try:
        # Only ASCII matters, and messages around it may be in any character set.
        lines = [line.strip() for line in path.read_text(encoding="latin-1").splitlines()]
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}. Check --counts.") from None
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
    """Is false, so that a plan asks it nothing. Only a lender's job would go on to query it."""

    dialect, lasting = "oracle", True

    def __bool__(self) -> bool:
        return False

    def execute(self, sql: str) -> None:
        """There is no database to change."""

    def rollback(self) -> None:
        """Nor a transaction."""

    def fetch(self, sql: str) -> NoReturn:
        raise Refusal("This pair borrows a model that is not trained yet. Train that pair first.")


class Replay(Linkage):
    """Keeps the statements that it is given, and answers their queries from a spool file."""

    def __init__(
        self, setup: Setup, pair: str, spool: Path | None, progress: Progress | None = None
    ) -> None:
        self.statements: list[Statement] = []
        super().__init__(setup, cast(Engine, _NoEngine()), [pair], progress)
        self.pair, self._path = self.plan.pairs[pair], spool
        self._spooled = read_spool(spool, pair) if spool else None

    def execute(self, statements: Iterable[Statement]) -> Results:
        """A result's name carries a digest of the SQL behind it, so stale counts are not found."""
        batch = list(statements)
        work = "".join(each.sql for each in batch if each.result or each.scratch or each.label)
        digest = hashlib.sha256(work.encode()).hexdigest()[:12]
        names = {each.result: f"{each.result}.{digest}" for each in batch if each.result}
        self.statements += [replace(each, result=names.get(each.result or "")) for each in batch]
        if self._spooled is None:
            return {}
        if not self._spooled.keys() >= {*names.values()}:
            raise _Lacking
        return {name: self._spooled[spooled] for name, spooled in names.items()}

    def do(self, template: str, stage: str, **context: Any) -> Results:
        if template == "train/counts.sql":  # counted before the real passes can be learned
            context["passes"] = self.pair.passes(
                self.pair.spec.passes or starting_passes(self.pair)
            )
        return super().do(template, stage, **context)

    def empty_sides(self, pair: PairPlan) -> list[str]:
        if not self.do("em/examples.sql", "train", pair=pair)["examples"].dicts()[0]["records"]:
            raise Refusal(f"A side of {pair.name} has no record. Check its table and filter.")
        return []

    def next_script(self) -> list[Statement]:
        if self._spooled is None:
            self._ask_all_at_once()
        else:
            with contextlib.suppress(_Lacking):
                self.setup = replace(self.setup, models=None)
                self.train(self.pair)
                raise Refusal(f"{self._path} has all the counts. Give it to `sqlmpi train`.")
        return self.renderer.session() + self.statements + self.script.purge("train")

    def _ask_all_at_once(self) -> None:
        self.run_to("identify")
        self.do("em/examples.sql", "train", pair=self.pair)
        if self.pair.routes:
            if not self.pair.spec.passes:
                self.execute(counting(self.pair))
            self.do("train/counts.sql", "train", pair=self.pair)

    def fit(self) -> Model:
        try:
            return self.train(self.pair)
        except _Lacking:
            raise Refusal(
                f"Training needs more counts than {self._path} holds: the pair has too few "
                "identifier links for one script, or the project has changed. Run the script of "
                f"`sqlmpi render {self.pair.name} --stage counts --counts {self._path}`, then "
                "train from the file that it spools."
            ) from None
