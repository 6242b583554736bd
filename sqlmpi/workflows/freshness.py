"""Whether a pair's inputs have changed, without reading them."""

import hashlib
import time
from pathlib import Path

from sqlmpi.plan import Years, year_of
from sqlmpi.plan.pairs import bridged
from sqlmpi.plan.sources import file_of
from sqlmpi.review.outbox import Outbox
from sqlmpi.workflows.setup import Setup


def fingerprint(setup: Setup, pair: str, db: str) -> str:
    """A table has no date to go by, so a pair that reads one has always changed."""
    project = setup.project
    spec = project.pairs.get(pair)
    if not spec:
        return ""
    facts: list[object] = [db, spec, project.attributes, project.storage]
    facts += [project.gates, project.monitor]
    facts.append(Outbox(db).changed(spec.left, spec.right))
    for name in (spec.left, spec.right, *bridged(project, spec)):
        source, year = project.sources[name], year_of(project, name, setup.years)
        path = file_of(source, year, setup.data)
        if path and path.exists():
            facts += [source, year, path.resolve(), path.stat().st_size, path.stat().st_mtime_ns]
        elif not path or name in (spec.left, spec.right):
            facts.append(time.time_ns())
    for name in filter(None, (pair, spec.borrow)):
        stored = sorted(setup.models.glob(f"{name}/*")) if setup.models else []
        facts += [path.read_bytes() for path in stored if path.is_file()]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def inputs(setup: Setup, years: Years) -> list[Path]:
    """The files that a run of the project would read."""
    project = setup.project
    files = (
        file_of(source, year_of(project, name, years), setup.data)
        for name, source in project.sources.items()
    )
    return [*filter(None, files), *(sorted(setup.models.glob("*/*")) if setup.models else ())]


def changed_at(path: Path) -> int:
    """In nanoseconds, or 0 for a file that is not there."""
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
