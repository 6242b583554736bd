"""Review by files: verdicts and the queue go out and come back, and so does an audit sample."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from sqlmpi.db.session import Session
from sqlmpi.files.output import SHEET_SUFFIXES, check_target, write_sheet
from sqlmpi.review import SEED, SIZE, sheet
from sqlmpi.review.cases import Cases
from sqlmpi.review.ledger import Ledger
from sqlmpi.review.precision import Stratum
from sqlmpi.review.sample import Sample
from sqlmpi.review.verdict import ANSWERS
from sqlmpi.workflows import audit, verdicts
from sqlmpi.workflows.published import Published, absent, find, visit
from sqlmpi.workflows.setup import Setup

BATCH = 20_000  # doubtful pairs that are ranked together


def doubtful(session: Session, published: Published, ledger: Ledger) -> tuple[Cases, int]:
    """The pairs that await a verdict, and how many more there are."""
    return published.doubtful(session, lambda records: not ledger.answer(records), BATCH)


def exchange(
    setup: Setup,
    db: str,
    name: str,
    reviewer: str,
    load: Path | None = None,
    queue: Path | None = None,
    out: Path | None = None,
) -> Iterator[str]:
    """Loads verdicts, writes the queue and writes the verdicts, as asked. Says what it has done."""
    for target, others in ((out, [load, queue]), (queue, [load])):
        if target:
            check_target(target, SHEET_SUFFIXES, filter(None, others))
    with visit(setup, db, write=bool(load)) as session:
        if not (published := find(session, setup, name)):
            raise absent(name)
        ledger = _ledger(session, published)
        if load:
            loaded = sheet.read_verdicts(load, ledger, reviewer, published.sample(session))
            records = sorted({each for v in loaded.decided.values() for each in v.records})
            sheet.check_known(load, loaded.decided, published.known(session, records))
            verdicts.submit(session, loaded.new)
            ledger.add(loaded.new)
            yield (
                f"{load}: {len(loaded.new):,} verdicts stored, {loaded.known:,} already there, "
                f"{loaded.blank:,} rows without one. They change the links at the next run."
            )
        if queue:
            cases, beyond = doubtful(session, published, ledger)
            write_sheet(queue, sheet.case_rows(cases, ledger))
            yield f"{queue}: {len(cases.asked):,} of {len(cases.asked) + beyond:,} pairs"
    if out:
        write_sheet(out, sheet.verdict_rows(ledger))
    counts = Counter(verdict.verdict for verdict in ledger.standing.values())
    yield f"{name}: " + ", ".join(f"{counts[answer]:,} {answer}" for answer in ANSWERS)


def audit_sample(
    setup: Setup, db: str, name: str, size: int | None, seed: int | None, out: Path | None
) -> tuple[Sample, list[Stratum]]:
    """Without a size or a seed, the sample that was drawn before, if there is one."""
    if out:
        check_target(out, SHEET_SUFFIXES)
    with visit(setup, db, write=True) as session:
        if not (published := find(session, setup, name)):
            raise absent(name)
        sample = published.sample(session)
        if not sample or size or seed is not None:
            seed = SEED if seed is None else seed
            sample = audit.draw(
                session, published.audited, published.links(session), size or SIZE, seed
            )
        ledger = Ledger(published.scope, verdicts.history(session))
        if out:
            write_sheet(
                out, sheet.case_rows(published.cases(session, sample.links), ledger, sample)
            )
    return sample, sample.strata(ledger)


def _ledger(session: Session, published: Published) -> Ledger:
    ledger = Ledger(published.scope, verdicts.history(session))
    if ledger.standing:
        ledger.renew(published.scope, published.lapsed(session))
    return ledger
