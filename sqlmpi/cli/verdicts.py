import getpass
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def verdicts(
    pair: o.PairArgument,
    out: Annotated[Path | None, typer.Option(help="Write the verdicts: .csv or .xlsx.")] = None,
    queue: Annotated[
        Path | None, typer.Option(help="Write the doubtful pairs, to be filled in: .csv or .xlsx.")
    ] = None,
    load: Annotated[Path | None, typer.Option(help="Store the verdicts of this file.")] = None,
    reviewer: o.ReviewerOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Count a pair's verdicts, write them to a file, or load them from one."""
    from collections import Counter

    from sqlmpi.files.output import SHEET_SUFFIXES, check_target, write_sheet
    from sqlmpi.review import sheet, store
    from sqlmpi.review.cases import doubtful
    from sqlmpi.review.ledger import Ledger
    from sqlmpi.review.published import published_pair, visit
    from sqlmpi.review.verdict import ANSWERS

    for target, others in ((out, [load, queue]), (queue, [load])):
        if target:
            check_target(target, SHEET_SUFFIXES, filter(None, others))
    with visit(o.make_setup(project, None, None, year), db, write=bool(load or queue)) as job:
        ledger = Ledger(published_pair(job, pair), store.history(job))
        if load:
            loaded = sheet.read_verdicts(job, ledger, load, reviewer or getpass.getuser())
            store.submit(job, loaded.new)
            ledger.add(loaded.new)
            print(
                f"{load}: {len(loaded.new):,} verdicts stored, {loaded.known:,} already there, "
                f"{loaded.blank:,} rows without one. They change the links at the next run."
            )
        if queue:
            store.collect(job)
            cases = doubtful(job, ledger.pair)
            write_sheet(queue, sheet.case_rows(cases, ledger, blind=False))
            print(f"{queue}: {len(cases.asked):,} of {len(cases.asked) + cases.beyond:,} pairs")
    if out:
        write_sheet(out, sheet.verdict_rows(ledger))
    counts = Counter(verdict.verdict for verdict in ledger.standing.values())
    print(f"{pair}: " + ", ".join(f"{counts[answer]:,} {answer}" for answer in ANSWERS))
