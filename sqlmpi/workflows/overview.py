"""How a pair or the register stands: the figures of its published run, and what is amiss."""

from collections import Counter, defaultdict

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.report.history import History, Json, Run, model_digest
from sqlmpi.report.report import build_report
from sqlmpi.workflows.published import (
    REGISTER,
    Published,
    PublishedPair,
    PublishedRegister,
    absent,
    find_register,
)
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.spellings import changed_sources
from sqlmpi.workflows.verdicts import outbox_of

BAND, OLDEST = 5, 100  # years of age
_FIGURES = ("links", "for_review", "estimated_false_links", "estimated_missed_links")


def figures_of(
    session: Session, setup: Setup, history: History, name: str, published: Published | None
) -> Json:
    """A run that a gate stopped has published nothing, so the figures stay those before it."""
    is_pair = name in setup.project.pairs
    runs = [
        run
        for run in history.runs.values()
        if (run.of(name, "outcome") if is_pair else not run.subjects("outcome") or _built(run))
    ]
    figures: Json = {}
    if runs and runs[-1].stopped:
        last = history.whole(runs[-1].number)
        failed = [each for each in last.findings or () if each["outcome"] == "failed"]
        waiting = [each["message"] for each in failed if "approval" not in each]
        figures["stopped"] = {"run": last.number, "started": last.started, "failed": waiting}
    runs = [run for run in runs if run.status == "published"]
    if isinstance(published, PublishedPair):
        figures |= _of_pair(session, history, runs, published)
    elif isinstance(published, PublishedRegister):
        figures |= _of_register(history, runs, published)
    if published and "started" in figures:
        changed = changed_sources(setup, published.scope.years, figures["started"])
        figures["due"] += [f"the file of {source} has changed" for source in changed]
    return figures


def _built(run: Run) -> Json:
    return run.of(REGISTER, "change")


def expected_misses(session: Session, published: Published) -> float:
    """The true links that the model expects not to have made."""
    if isinstance(published, PublishedRegister):
        return float(session.ask("evaluate/doubts.sql", year=published.year).rows[0][0] or 0)
    run = isinstance(published, PublishedPair) and published.run(History(session))
    return run.of(published.scope.name, "outcome")["missed_links"] if run else 0


def _of_pair(session: Session, history: History, runs: list[Run], published: PublishedPair) -> Json:
    name, years, pair = published.scope.name, published.scope.years, published.plan(session)
    if not (run := published.run(history)):
        return {}
    report, model = build_report(history, name, run.number), published.model(pair)
    before = [each.of(name, "outcome")["links"] for each in runs if each.number < run.number]
    used = run.of(name, "training").get("model_digest")
    newer = model and used is not None and used != model_digest(model, pair)
    outbox = outbox_of(session)
    return {
        **{key: report[key] for key in ("started", *_FIGURES)},
        "links_before": before[-1] if before else None,
        "shares": [
            (side.source.name, report["links"] / report[side.name]["records"])
            for side in pair.exclusive
            if report[side.name]["records"]
        ],
        "warnings": report["doubts"] + _warnings(report["gates"]),
        "due": ["the model is newer than this result"] if newer else [],
        "verdicts_wait": bool(outbox and outbox.is_due(*years)),
    }


def _of_register(history: History, runs: list[Run], published: PublishedRegister) -> Json:
    if not (builds := [run for run in runs if _built(run).get("year") == published.year]):
        return {}
    run = history.whole(builds[-1].number)
    figures = {key: _built(run)[key] for key in ("entities", "residents")}
    return {"started": run.started, "warnings": _warnings(run.findings or []), "due": [], **figures}


def _warnings(findings: list[Json]) -> list[str]:
    """A failed gate is among them: it was approved, or nothing would have been published."""
    return [
        each["message"] + (" Approved by {by}: {reason}".format(**approval) if approval else "")
        for each in findings
        for approval in [each.get("approval")]
        if "message" in each
    ]


def pyramid(session: Session, setup: Setup) -> Json:
    """Residents in bands of age, the oldest first, for each sex, the most numerous first."""
    if not (register := find_register(session, setup)):
        raise absent(REGISTER)
    spec, attributes = setup.project.population, setup.project.attributes
    if not spec.age_from or not register.year:
        raise Refusal("Ages need a `year`, and a date as `age_from` under [register]. Add them.")
    named = (spec.breakdowns.get("sex"), "sex", "gender")
    sex = next((name for name in named if name in attributes), None)
    given = {"birth": spec.age_from, "sex": sex, "year": register.year}
    counts: dict[int | None, Counter[str | None]] = defaultdict(Counter)
    for born, value, residents in session.ask("review/register/pyramid.sql", **given).rows:
        age = register.year - int(born) if born else -1
        counts[min(age, OLDEST) // BAND * BAND if age >= 0 else None][value] += residents
    totals = sum(counts.values(), Counter())
    values = sorted(totals, key=lambda value: (value is None, -totals[value], value))
    values[:2] = sorted(values[:2], key=lambda value: (value is None, value))
    labels = spec.labels.get("sex", {})

    def label(value: str | None) -> str:
        return (
            "Everyone" if not sex else labels.get(value, f"{sex} {value}") if value else "Unknown"
        )

    def ages(band: int | None) -> str:
        if band is None:
            return "unknown"
        return f"{band}+" if band == OLDEST else f"{band} to {band + BAND - 1}"

    oldest = max((band for band in counts if band is not None), default=-1)
    bands = [*range(oldest, -1, -BAND), *([None] if None in counts else [])]
    return {
        "year": register.year,
        "residents": totals.total(),
        "categories": [(label(value), totals[value]) for value in values],
        "bands": [{"label": ages(b), "counts": [counts[b][v] for v in values]} for b in bands],
    }
