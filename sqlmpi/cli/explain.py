from typing import Annotated

import typer

from sqlmpi.cli import options as o


def explain(
    pair: Annotated[
        str, typer.Argument(metavar="PAIR", help="A pair of the project file, or `register`.")
    ],
    left: Annotated[
        str, typer.Argument(metavar="LEFT", help="The left record's id, or SOURCE:ID.")
    ],
    right: Annotated[str, typer.Argument(metavar="RIGHT", help="The right one's.")],
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    memory: o.MemoryOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Show each attribute's part in the score of two records, or why they never met."""
    from sqlmpi.cli.progress import Lines
    from sqlmpi.report.tables import printable, table
    from sqlmpi.workflows import explain as reasons

    setup = o.make_setup(project, data, models, year)
    if pair == "register" and pair not in setup.project.pairs:
        from sqlmpi.report.entity import explanation_lines
        from sqlmpi.workflows.entities import Index

        if year:
            raise typer.BadParameter("the register explains its latest year", param_hint="--year")
        with (index := Index(setup)).visit(db, memory=memory) as session:
            explained = index.explain(session, left, right)
        print("\n".join(map(printable, explanation_lines(explained))))
        return
    account = reasons.explain(setup, o.existing(db), pair, (left, right), Lines(), memory)
    if excluded := account.exclusions():
        parts = [excluded]
    else:
        parts = [account.outcome(), table(account.rows(), texts=4), account.meetings()]
    paragraphs = ("\n".join(map(printable, part)) for part in [*parts, account.verdict()] if part)
    print("\n\n".join(paragraphs))
