"""The durable record of runs, the gates that may stop one, and their approval."""

from collections.abc import Mapping
from typing import Any

from sqlmpi.db.script import Script
from sqlmpi.plan import Plan
from sqlmpi.plan.approval import Approval
from sqlmpi.plan.model import Model
from sqlmpi.project.gates import GATES
from sqlmpi.report.history import FORMAT

_FINDING = {
    "run": "int",
    **dict.fromkeys(("subject", "gate", "item", "loads"), "label"),
    **dict.fromkeys(("observed", "total"), "real"),
}
_TABLES = {
    "sqlmpi_runs": (
        "Every run. Rows are only ever added, here and in the next three tables.",
        {"run": "int", "format": "int", "started": "time", "stamp": "label"},
    ),
    "sqlmpi_metrics": (
        "The figures of every run.",
        {"run": "int"}
        | dict.fromkeys(("subject", "stage", "item", "measure"), "label")
        | {"amount": "real"},
    ),
    "sqlmpi_gates": (
        "What the gates found in every run.",
        _FINDING | {"allowed": "real", "outcome": "label"},
    ),
    "sqlmpi_approvals": (
        "Who let a finding pass, and why.",
        _FINDING | {"approver": "label", "reason": "text", "approved": "time"},
    ),
}


def judge(
    script: Script,
    plan: Plan,
    approval: Approval | None = None,
    models: Mapping[str, Model] | None = None,
) -> None:
    """Records the run with all of tmp_metrics, and then stops it if a gate has failed.

    tmp_run holds its number. Where the plan has no pairs, figures of the stage `gates` are
    findings too: the item names a gate, and the measures are `observed` and `total`.
    """
    tmp, kept = script.tmp, script.kept
    for name, (sentence, types) in _TABLES.items():
        script.lasting_table(kept(name), sentence, types)
    script.check("gates/readable.sql", format=FORMAT)
    script.create(tmp("run"), "gates/run.sql")
    _find(script, plan, models or {})
    with script.together():
        script.insert(kept("sqlmpi_runs"), "gates/keep_run.sql", format=FORMAT)
        script.insert(kept("sqlmpi_metrics"), "gates/keep_figures.sql")
        if approval:
            approvals = kept("sqlmpi_approvals")
            script.insert(approvals, "gates/approve.sql", approval=approval, this_run=True)
        script.insert(kept("sqlmpi_gates"), "gates/keep_findings.sql")
    script.check("gates/stop.sql", gates=GATES)


def mark_published(script: Script) -> None:
    """For the transaction that publishes."""
    script.check("gates/not_stopped.sql")
    script.insert(script.kept("sqlmpi_metrics"), "gates/published.sql")


def approve(script: Script, approval: Approval, subject: str | None, run: int | None) -> None:
    """Approves failed findings of `run`, or else of the latest run of `subject`, or of any."""
    asked: dict[str, Any] = {"approval": approval, "subject": subject, "run": run}
    which = f"run {run}" if run else "the latest run"
    message = (
        f"No {'such ' * bool(approval.gates)}gate stopped {which}{f' of {subject}' * bool(subject)}"
        ", so there is nothing to approve. See `sqlmpi report`."
    )
    script.check("gates/readable.sql", format=FORMAT)
    script.check("gates/approvable.sql", message=message, **asked)
    if not subject and not run:
        script.check("gates/unambiguous.sql", approval=approval)
    script.insert(script.kept("sqlmpi_approvals"), "gates/approve.sql", this_run=False, **asked)


def _find(script: Script, plan: Plan, models: Mapping[str, Model]) -> None:
    settings = plan.project.gates
    latest_year = str(max(source.year for source in plan.sources.values()))
    loads = {name: str(source.year) for name, source in plan.sources.items()}
    for name, pair in plan.pairs.items():
        loads.setdefault(name, f"{pair.left.source.year} {pair.right.source.year}")
    script.create(
        script.tmp("findings"),
        "gates/findings.sql",
        plan=plan,
        models=models,
        loads={name: years for name, years in loads.items() if years != latest_year},
        latest_year=latest_year,
        limits={gate: settings.allowed(gate) for gate in GATES},
        own_limits=[
            (subject, gate, limit)
            for subject, limits in settings.own.items()
            for gate, limit in limits
            if limit is not None
        ],
    )
