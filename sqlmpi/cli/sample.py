from dataclasses import astuple
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o
from sqlmpi.review import MOST_DRAWN, SEED, SIZE


def sample(
    pair: Annotated[str, typer.Argument(metavar="PAIR", help="A pair, or `register`.")],
    size: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_DRAWN, help=f"Draw so many links; {SIZE} at first."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=999_999_999, help=f"Draw with this; {SEED} at first.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="Write its pairs, to be filled in: .csv or .xlsx.")
    ] = None,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Draw links for people to check, and estimate precision from their verdicts.

    Without --size or --seed, it reports on the sample that was drawn before, if there is one.
    """
    from sqlmpi.report.tables import table
    from sqlmpi.review.precision import CONFIDENCE, precision
    from sqlmpi.workflows.review import audit_sample

    found, strata = audit_sample(o.make_setup(project, data, None, year), db, pair, size, seed, out)
    print(
        f"{pair}: {len(found.links):,} of {sum(found.sizes.values()):,} links, drawn on "
        f"{found.drawn_at[:10]} with seed {found.seed}; "
        f"{sum(each.reviewed for each in strata):,} have a verdict"
    )
    rows = [["stratum", "links", "drawn", "match", "non_match", "unsure"]]
    rows += [[each.name, *(f"{count:,}" for count in astuple(each)[1:])] for each in strata]
    print("\n".join(f"  {line}" for line in table(rows)))
    if share := precision(strata):
        limits = f"{CONFIDENCE:.0%} interval {share.low:.4f} to {share.high:.4f}"
        print(f"Precision {share.estimate:.4f}, {limits}")
    else:
        print("Precision needs a verdict in every stratum. Give them in `sqlmpi serve`.")
