"""The monitor stage: measure the run, record it, and stop it if a gate has failed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Self

from sqlmpi.db.script import Joins, Script
from sqlmpi.errors import Refusal
from sqlmpi.plan import Plan
from sqlmpi.plan.approval import Approval
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan, Side
from sqlmpi.project import Project
from sqlmpi.report.estimates import overconfidence, shortfall
from sqlmpi.report.history import model_digest
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.gates import judge, mark_published
from sqlmpi.steps.metrics import measure

__all__ = ["TOPICS", "mark_published", "monitor", "source_figures"]

# The values of `stage` under which this stage files its figures, for a rerun to forget.
TOPICS = (
    *("sides", "training", "doubts", "weights", "passes", "scores"),
    *("conflicts", "left_rates", "right_rates", "outcome"),
)
_MEASURES = {
    "weights": "place weight slope typical",
    "conflicts": "sampled contradictions uncertainties model_sampled model_contradictions "
    "model_uncertainties",
    "passes": "pass_no scored links for_review false_links known_reached",
    "scores": "logit links for_review rivals false_links missed_links",
    "outcome": "load_year deduplicates left_records right_records records filled links model_links "
    "for_review candidates reduction_ratio threshold asked_precision known_sampled known_lost "
    "known_weak stranded from_known false_links missed_links missed_in_review missed_by_blocking "
    "expected_precision expected_recall smallest_cell",
}


@dataclass(frozen=True)
class Constants:
    """Rows of some numbers and a text, each row written as one text in fixed columns."""

    entries: list[str]
    numbers: dict[str, tuple[int, int]]  # where each starts, from 1, and its width
    text_start: int

    @classmethod
    def of(cls, names: Sequence[str], rows: Sequence[tuple[Sequence[float], str]]) -> Self:
        cells = [[f"{number:g}" for number in numbers] for numbers, _ in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        starts = list(accumulate((width + 1 for width in widths), initial=1))
        entries = [
            " ".join([*map(str.rjust, row, widths), text])
            for row, (_, text) in zip(cells, rows, strict=True)
        ]
        spans = zip(starts, widths, strict=False)
        return cls(entries, dict(zip(names, spans, strict=True)), starts[-1])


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
    for name, pair in plan.pairs.items():
        _model_figures(script, pair, models[name])
        _link_figures(script, pair, models[name], plan.project)
        _link_rates(script, pair, plan.project)
    judge(script, plan, approval, models)


def source_figures(script: Script, plan: Plan) -> None:
    """Ends the normalise stage, while the records of the bridges are still there."""
    held = {
        source: [name for name in source.identifiers if not source.is_id(name)]
        for source in plan.sources.values()
    }
    identifiers = sorted({name for names in held.values() for name in names})
    script.insert(
        script.tmp("metrics"), "monitor/sources.sql", sources=held, identifiers=identifiers
    )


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

    levels: list[tuple[Sequence[float], str]] = []
    rarities: dict[tuple[str, str], int] = {}
    for name, attribute in model.attributes.items():
        for level, weight in zip(pair.compared[name].levels, attribute.levels, strict=True):
            rarity_no = 0
            if weight.slope and level.name != "missing" and not pair.thesis:
                column = f"{level.rarity_key.stem}_rarity" if level.rarity_key else "rarity"
                rarity_no = rarities.setdefault((name, column), len(rarities) + 1)
            base = weight.weight if weight.slope else weight.at(0)
            numbers = (len(levels) + 1, base, weight.slope, rarity_no)
            levels.append((numbers, f"{name}: {level.name}"))
    constants = Constants.of(("place", "weight", "slope", "rarity_no"), levels)
    _measure(script, pair, "weights", levels=constants, rarities=rarities)


def _link_figures(script: Script, pair: PairPlan, model: Model, project: Project) -> None:
    def create(name: str, joins: Joins = Joins.FREE, **values: Any) -> None:
        table = script.tmp(pair.name, name)
        script.create(table, f"monitor/{name}.sql", joins, pair=pair, **values)

    passes = pair.passes(pair.spec.passes or model.passes)
    strict, *loose = passes
    create("totals")
    joins = Joins.FREE if pair.dedupe else Joins.WRITTEN
    create("sampled_links", joins, strict=strict, sample=project.monitor.sample)
    _measure(script, pair, "conflicts")
    scores = None
    if loose and (pair.routes or "link" in model.training):
        comparer = Comparer(script, pair)
        comparer.offer("monitor/known_links.sql")
        scores = comparer.scores(model.expression(pair))
    create("reached", Joins.SIDES, loose=loose, scores=scores)
    create("bands")
    names, factor = [f"{each.number}. {each}"[:400] for each in passes], overconfidence(model)
    _measure(script, pair, "passes", passes=names, overconfidence=factor)
    from_known_links = "link" in model.training and not pair.thesis
    create(
        "errors",
        held_out=_held_out(model),
        overconfidence=factor,
        shortfall=shortfall(model),
        from_known_links=from_known_links,
    )
    settings: dict[str, float] = {
        "load_year": max(side.source.year for side in pair.sides),
        "deduplicates": int(pair.dedupe),
        "smallest_cell": project.monitor.smallest_cell,
        "asked_precision": pair.spec.precision or 0,
    }
    settings |= {} if pair.spec.precision else {"threshold": pair.spec.threshold}
    _measure(script, pair, "outcome", settings=settings)
    _measure(script, pair, "scores", overconfidence=factor, shortfall=shortfall(model))


def _held_out(model: Model) -> dict[str, float] | None:
    """What the learned passes lost of the examples that their learner did not see."""
    loss = round(1.0 - model.blocking.get("pairs_completeness", 1), 6)
    if not loss or not model.blocking.get("held_out") or "known_links" not in model.training:
        return None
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
            sample=project.monitor.sample // 2,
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
