from sqlmpi.cli import options as o


def check(
    pair: o.AnyPairArgument = None,
    data: o.DataOption = None,
    year: o.YearOption = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    memory: o.MemoryOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Check the project file against the data and the models. No result is changed."""
    from sqlmpi.report.summary import source_lines

    setup = o.make_setup(project, data, models, year)
    with o.open_job(setup, [pair] if pair else None, o.existing(db), memory) as job:
        stored = {name: setup.stored_model(each) for name, each in job.plan.pairs.items()}
        job.run_to("normalise")
        lines = source_lines(job.plan, job.metrics())
    for name, each in job.plan.pairs.items():
        ways = {f"through {r.bridge.name}" if r.bridge else "shared": None for r in each.routes}
        lines.append(
            f"{name}: compares {', '.join(each.compared)}; "
            f"identifiers: {', '.join(ways) or 'none'}; "
            + ("has a model" if stored[name] else "no model yet")
        )
    print("\n".join(lines))
