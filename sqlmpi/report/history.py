"""The recorded runs of a database."""

import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.project.gates import GATES

Measures = dict[str, float]
Items = dict[str, Measures]
Json = dict[str, Any]

FORMAT = 1  # of the durable tables
WHOLE = "*"  # the item of a finding about a whole source or pair


@dataclass
class Run:
    number: int
    started: str
    stopped: bool
    figures: dict[tuple[str, str], Items] = field(default_factory=lambda: defaultdict(dict))
    findings: list[Json] | None = None  # None until the run has been read in full

    def items(self, subject: str, stage: str) -> Items:
        return self.figures.get((subject, stage), {})

    def of(self, subject: str, stage: str, item: str = "all") -> Measures:
        return self.items(subject, stage).get(item, {})

    def subjects(self, stage: str) -> list[str]:
        return sorted(subject for subject, topic in self.figures if topic == stage)

    @property
    def status(self) -> str:
        published = self.subjects("publish") or self.subjects("change")
        return "stopped" if self.stopped else "published" if published else "unpublished"


class History:
    """Every run's loads and outcomes. The rest of a run is read when it is asked for."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.runs: dict[int, Run] = {}
        if not session.has_table(session.renderer.kept("sqlmpi_approvals")):
            return
        for number, started, stopped, form in sorted(session.ask("report/runs.sql").rows):
            if form > FORMAT:
                raise Refusal("This database was written by a newer sqlmpi. Upgrade sqlmpi.")
            self.runs[int(number)] = Run(int(number), _moment(started), bool(stopped))
        self._read_figures(None)

    def require_runs(self) -> None:
        if not self.runs:
            raise Refusal("The database has no run. Check --db, or `sqlmpi run` a pair first.")

    def latest(self, stage: str) -> dict[str, int]:
        """The last run of each subject that has figures of this stage."""
        found = {name: run.number for run in self.runs.values() for name in run.subjects(stage)}
        return dict(sorted(found.items()))

    def whole(self, number: int) -> Run:
        if number not in self.runs:
            raise Refusal(f"The database has no run {number}. Its last is {max(self.runs)}.")
        run = self.runs[number]
        if run.findings is None:
            self._read_figures(number)
            order = list(GATES)
            run.findings = sorted(
                map(_finding, self._session.ask("report/findings.sql", run=number).dicts()),
                key=lambda f: (order.index(f["gate"]), -f["observed"], f["subject"], f["item"]),
            )
        return run

    def _read_figures(self, only: int | None) -> None:
        rows = self._session.ask("report/figures.sql", run=only).rows
        for number, subject, stage, item, measure, amount in sorted(rows):
            if run := self.runs.get(int(number)):  # a run that has ended since is left out
                value = float(amount)
                measures = run.figures[subject, stage].setdefault(item, {})
                measures[measure] = int(value) if value.is_integer() else value


def model_digest(model: Model, pair: PairPlan) -> int:
    """A run stores this among its training figures, so that a newer model can be told from it."""
    edits = model.expression(pair) if model.edited else ""
    return zlib.crc32((model.model_dump_json(exclude={"training", "blocking"}) + edits).encode())


def _moment(value: datetime | str) -> str:
    return str(value)[:19].replace(" ", "T") + "Z"


def _finding(row: Json) -> Json:
    gate, whole = GATES[row["gate"]], row["item"] == WHOLE
    finding = {
        "gate": row["gate"],
        "stage": gate.stage,
        "subject": row["subject"],
        "item": "" if whole else row["item"],
        "observed": float(row["observed"]),
        "limit": float(row["allowed"]),
        "cases": round(row["total"]),
        "outcome": row["outcome"],
    }
    if row["outcome"] != "passed":
        finding["message"] = (
            f"{row['subject']}{'' if whole else ', ' + row['item']}: {row['observed']:.1%} "
            f"{gate.what}, and the limit is {100 * row['allowed']:g}%. {gate.advice}"
        )
    if row["outcome"] == "failed":
        finding["approve_with"] = (
            f"sqlmpi approve {row['subject']} --run {row['run']:.0f} --gate {row['gate']} "
            "--reason TEXT"
        )
    if row["approver"]:
        approval = {"by": row["approver"], "reason": row["reason"], "at": _moment(row["approved"])}
        finding["approval"] = approval
    return finding
