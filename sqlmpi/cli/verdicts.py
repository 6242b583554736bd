import getpass
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def verdicts(
    pair: Annotated[
        str, typer.Argument(metavar="PAIR", help="A pair of the project file, or `register`.")
    ],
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
    """Count the verdicts of a pair or the register, write them to a file, or load them from one."""
    from collections import Counter

    from sqlmpi.files.output import SHEET_SUFFIXES, check_target, write_sheet
    from sqlmpi.review import register_sheet, sheet, store
    from sqlmpi.review.cases import doubtful
    from sqlmpi.review.ledger import Ledger
    from sqlmpi.review.published import published_pair, visit
    from sqlmpi.review.verdict import ANSWERS, standing

    for target, others in ((out, [load, queue]), (queue, [load])):
        if target:
            check_target(target, SHEET_SUFFIXES, filter(None, others))
    with visit(o.make_setup(project, None, None, year), db, write=bool(load or queue)) as job:
        history, ledger = store.history(job), None
        if pair == "register" and pair not in job.setup.project.pairs:
            register_sheet.stored_attributes(job)  # refuses a database without a register
        else:
            ledger = Ledger(published_pair(job, pair), history)
        if load:
            name = reviewer or getpass.getuser()
            if ledger:
                loaded = sheet.read_verdicts(job, ledger, load, name)
                ledger.add(loaded.new)
            else:
                loaded = register_sheet.read_verdicts(job, history, load, name)
                history += loaded.new
            store.submit(job, loaded.new)
            print(
                f"{load}: {len(loaded.new):,} verdicts stored, {loaded.known:,} already there, "
                f"{loaded.blank:,} rows without one. They change the links at the next run."
            )
        stand = ledger.standing if ledger else standing(history)
        if queue and ledger:
            store.collect(job)
            cases = doubtful(job, ledger.pair)
            write_sheet(queue, sheet.case_rows(cases, ledger, blind=False))
            print(f"{queue}: {len(cases.asked):,} of {len(cases.asked) + cases.beyond:,} pairs")
        elif queue:
            header, *rows = register_sheet.queue_rows(job, stand)
            write_sheet(queue, [header, *rows[: sheet.MOST_ROWS]])
            print(f"{queue}: {min(len(rows), sheet.MOST_ROWS):,} of {len(rows):,} pairs")
    if out:
        said = sheet.verdict_rows(ledger) if ledger else register_sheet.verdict_rows(stand.values())
        write_sheet(out, said)
    counts = Counter(verdict.verdict for verdict in stand.values())
    print(f"{pair}: " + ", ".join(f"{counts[answer]:,} {answer}" for answer in ANSWERS))
