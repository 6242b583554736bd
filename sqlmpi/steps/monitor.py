"""The monitor stage: measure the run, record it, and stop it if a gate has failed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlmpi.db.script import Joins, Script
from sqlmpi.errors import Refusal
from sqlmpi.plan import Plan
from sqlmpi.plan.approval import Approval
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.project import Project
from sqlmpi.report.history import model_digest
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.gates import judge, mark_published
from sqlmpi.steps.metrics import measure

__all__ = ["mark_published", "monitor", "source_figures"]

# The values of `stage` under which this stage files its figures.
_TOPICS = (
    *("load", "attributes", "sides", "training", "doubts", "weights", "passes", "scores"),
    *("conflicts", "left_rates", "right_rates", "outcome", "warned", "approved"),
)
_TOTALS = {
    "links": ("links", "resolve"),
    "for_review": ("for_review", "resolve"),
    "raised_threshold": ("raised_threshold", "resolve"),
    "candidates": ("pairs", "match"),
    "known_links": ("links", "identify"),
}
_MEASURES = {
    "weights": "place weight slope typical",
    "conflicts": "sampled contradictions uncertainties model_sampled model_contradictions "
    "model_uncertainties",
    "passes": "pass_no scored links for_review false_links known_reached",
    "scores": "logit links for_review rivals accepted false_links missed_links expected_precision "
    "expected_recall",
    "outcome": "load_year deduplicates left_records right_records records filled links model_links "
    "for_review candidates reduction_ratio threshold asked_precision known_sampled known_lost "
    "known_weak stranded from_known false_links missed_links missed_in_review missed_by_blocking "
    "expected_precision expected_recall smallest_cell",
}


@dataclass(frozen=True)
class Breakdown:
    """Groups for link rates: by a key, by ten years of age, or by a value's first characters."""

    text: str
    attribute: str
    key: Any = None
    number: int | None = None
    is_date: bool = False


def monitor(
    script: Script, plan: Plan, models: Mapping[str, Model], approval: Approval | None = None
) -> None:
    script.delete(script.tmp("metrics"), "monitor/forget.sql", stages=_TOPICS)
    source_figures(script, plan)
    for name, pair in plan.pairs.items():
        _model_figures(script, pair, models[name])
        _link_figures(script, pair, models[name], plan.project)
        _link_rates(script, pair, plan.project)
    judge(script, plan, approval)


def source_figures(script: Script, plan: Plan) -> None:
    """Any time after the normalise stage."""
    identifiers = {
        source: [name for name in source.identifiers if not source.is_id(name)]
        for source in plan.sources.values()
    }
    script.insert(script.tmp("metrics"), "monitor/loads.sql", sources=identifiers)
    if described := [source for source in plan.linked if source.attributes]:
        script.insert(script.tmp("metrics"), "monitor/attributes.sql", sources=described)


def _measure(script: Script, pair: PairPlan, topic: str, **values: Any) -> None:
    names = _MEASURES[topic].split()
    measure(script, pair.name, topic, names, f"monitor/{topic}.sql", pair=pair, **values)


def _model_figures(script: Script, pair: PairPlan, model: Model) -> None:
    facts = {
        "edited": int(model.edited),
        "borrowed": int(model.borrowed_from is not None),
        "intercept": model.intercept,
        "model_digest": model_digest(model, pair),
    }
    for report, prefix in ((model.training, ""), (model.blocking, "blocking_")):
        for name, value in report.items():
            if isinstance(value, int | float) and name.isascii() and name.isidentifier():
                facts[prefix + name] = value + 0
            elif name in ("link", "non_link"):
                facts |= {f"{name}_{each}": value[each] for each in ("precision", "recall")}
    doubts = model.training.get("doubts", ())
    script.insert(
        script.tmp("metrics"), "monitor/training.sql", pair=pair, facts=facts, doubts=doubts
    )

    levels: list[tuple[int, str, float, float, int]] = []
    rarities: dict[tuple[str, str], int] = {}
    for name, attribute in model.attributes.items():
        for level, weight in zip(pair.compared[name].levels, attribute.levels, strict=True):
            rarity_no = 0
            if weight.slope and level.name != "missing" and not pair.thesis:
                column = f"{level.rarity_key.stem}_rarity" if level.rarity_key else "rarity"
                rarity_no = rarities.setdefault((name, column), len(rarities) + 1)
            item = f"{name}: {level.name}"
            levels.append((len(levels) + 1, item, weight.weight, weight.slope, rarity_no))
    _measure(script, pair, "weights", levels=levels, rarities=rarities)


def _link_figures(script: Script, pair: PairPlan, model: Model, project: Project) -> None:
    def create(name: str, joins: Joins = Joins.FREE, **values: Any) -> None:
        table = script.tmp(pair.name, name)
        script.create(table, f"monitor/{name}.sql", joins, pair=pair, **values)

    passes = pair.passes(pair.spec.passes or model.passes)
    create("totals", sums=_TOTALS, sample=project.monitor.sample)
    strict, *loose = passes
    create("sampled_links", Joins.FREE if pair.dedupe else Joins.WRITTEN, strict=strict)
    _measure(script, pair, "conflicts")
    weighed = bool(loose) and (bool(pair.routes) or "link" in model.training)
    if weighed:
        comparer = Comparer(script, pair)
        comparer.offer("monitor/known_links.sql")
        create("weak_links", comparer.joins, scores=comparer.scores(model.expression(pair)))
    create("reached", Joins.SIDES, strict=strict, loose=loose, weighed=weighed)
    create("bands")
    names = [(each.number, f"{each.number}. {each}"[:400]) for each in passes]
    _measure(script, pair, "passes", passes=names)
    create("errors", held_out=_held_out(model))
    year = max(side.source.year for side in pair.sides)
    _measure(script, pair, "outcome", year=year, smallest=project.monitor.smallest_cell)
    _measure(script, pair, "scores")


def _held_out(model: Model) -> dict[str, float] | None:
    """What the learned passes lost of the examples that their learner did not see."""
    if not model.blocking.get("held_out") or "known_links" not in model.training:
        return None
    loss = round(1.0 - model.blocking["pairs_completeness"], 6)
    return {"known_links": int(model.training["known_links"]), "loss": loss}


def _link_rates(script: Script, pair: PairPlan, project: Project) -> None:
    sides = [
        (side, breakdowns)
        for side in pair.sides[: 1 if pair.dedupe else 2]
        if (breakdowns := _breakdowns(script, side, project))
    ]
    if sides:
        script.insert(
            script.tmp("metrics"),
            "monitor/rates.sql",
            joins=Joins.SIDES,
            pair=pair,
            sides=sides,
            every={each.text: each for _, breakdowns in sides for each in breakdowns}.values(),
            smallest=project.monitor.smallest_cell,
        )


def _breakdowns(script: Script, side: Side, project: Project) -> list[Breakdown]:
    asked = project.monitor.rates_by
    usual = [
        name
        for name, spec in project.attributes.items()
        if spec.type in ("category", "date") or spec.levels
    ]
    found = []
    for text in dict.fromkeys(usual if asked is None else asked):
        attribute, _, term = text.partition(".")
        if attribute not in side.source.attributes:
            continue
        spec = project.attributes[attribute]
        if not term:
            top_level = spec.levels[0] if spec.levels else None
            found.append(Breakdown(text, attribute, None, top_level, spec.type == "date"))
            continue
        name, _, number = term.partition(":")
        key = script.renderer.plugin("keys", name)
        if not hasattr(key, "key") or spec.type not in getattr(key, "types", [spec.type]):
            raise Refusal(
                f"monitor.rates_by: {text} does not put a {spec.type} in one group. "
                "Choose another key."
            )
        size = int(number) if number else getattr(key, "example", None)
        found.append(Breakdown(text, attribute, key, size))
    return found
