import shlex
from pathlib import Path
from typing import Annotated

import typer

from sqlmpi.cli import options as o


def demo(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")] = Path("demo"),
    people: Annotated[
        int, typer.Option(min=5_000, max=1_000_000, help="How many people to invent.")
    ] = 20_000,
    seed: Annotated[int, typer.Option(help="Another seed invents other people.")] = 1,
) -> None:
    """Invent seven registers, link them, and compare the links with the truth."""
    from sqlmpi.demo import tour
    from sqlmpi.report.page import write_report

    counts = tour.prepare(folder, people, seed)
    sizes = ", ".join(f"{name} {count:,}" for name, count in counts.items())
    typer.echo(f"Wrote synthetic records to {folder / 'data'}: {sizes}.", err=True)
    setup = o.make_setup(folder / o.PROJECT, None, None, None)
    with o.open_job(setup, None, str(folder / o.DATABASE)) as job:
        job.run_to()
        links = {name: folder / "out" / f"{name}.parquet" for name in job.plan.pairs}
        for name, file in links.items():
            job.export_links(job.plan.pairs[name], file)
        report = folder / "report.html"
        write_report(job.session, None, report)
    print("\n".join(tour.score_lines(tour.scores(links, job.plan, setup.data))))
    print(f"\nLinks:   {folder / 'out'}")
    print(f"Review:  cd {shlex.quote(str(folder))} && sqlmpi serve")
    print(f"Report:  {report}")
