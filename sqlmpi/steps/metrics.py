"""The figures of a run, which wait in scratch until the monitor stage makes them durable."""

from collections.abc import Sequence
from typing import Any

from sqlmpi.db.script import Script
from sqlmpi.db.tidy import tidy


def begin(script: Script) -> None:
    """Makes tmp_steps (step, stamp, finished) and tmp_metrics."""
    script.create(script.tmp("steps"), "run/steps.sql")
    script.create(script.tmp("metrics"), "run/metrics.sql")


def measure(
    script: Script,
    subject: str,
    stage: str,
    measures: Sequence[str],
    template: str,
    /,
    **values: Any,
) -> None:
    """The template selects one row for each `item`, with a column for each of `measures`."""
    sentence, query = tidy(script.renderer.text(template, **values))
    parts: dict[str, Any] = {"subject": subject, "stage": stage, "measures": measures}
    script.insert(script.tmp("metrics"), "run/measure.sql", sentence=sentence, query=query, **parts)
