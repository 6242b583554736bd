"""The few lines that end a run."""

from sqlmpi.plan import Plan
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.project.gates import GATES
from sqlmpi.report.estimates import error_ranges
from sqlmpi.report.metrics import Metrics
from sqlmpi.report.remarks import doubt_line, skipped_line, span

_ODD_VALUES = {
    "invalid": "invalid, so missing",
    "placeholders": "placeholders, read as missing",
    "other_script": "in another script",
}


def run_lines(plan: Plan, metrics: Metrics) -> list[str]:
    pairs = [line for pair in plan.pairs.values() for line in pair_lines(pair, metrics)]
    return doubt_lines(metrics) + source_lines(plan, metrics) + pairs


def doubt_lines(metrics: Metrics) -> list[str]:
    """Why a fit cannot be trusted. These come before anything else."""
    doubts = [(key[0], place, key[2]) for key, place in metrics.items() if key[1] == "doubts"]
    return [doubt_line(pair, doubt) for pair, _, doubt in sorted(doubts)]


def source_lines(plan: Plan, metrics: Metrics) -> list[str]:
    lines = []
    for source in plan.linked:
        facts = [f"{total(metrics, source.name, 'normalise', 'records'):,} records"]
        if excluded := total(metrics, source.name, "normalise", "excluded"):
            facts.append(f"{excluded:,} excluded by its filter")
        for measure, what in _ODD_VALUES.items():
            counts = {
                name: total(metrics, source.name, "normalise", measure, name)
                for name in source.attributes
            }
            facts += [f"{count:,.0f} {name} {what}" for name, count in counts.items() if count]
        lines.append(f"{source.name}{f' {source.year}' if source.year else ''}: {', '.join(facts)}")
        lines += _gate_lines(metrics, source.name)
    return lines + [
        f"{source.name}:{line[1:]}"
        for source in plan.sources.values()
        if not source.linked
        for line in _gate_lines(metrics, source.name)
    ]


def pair_lines(pair: PairPlan, metrics: Metrics) -> list[str]:
    def count_of(stage: str, measure: str) -> int:
        return total(metrics, pair.name, stage, measure)

    ways = [
        f"{amount:,.0f} by {method}"
        for (subject, stage, method, measure), amount in metrics.items()
        if (subject, stage, measure) == (pair.name, "resolve", "links") and amount
    ]
    links = f"{count_of('resolve', 'links'):,} links" + (f" ({', '.join(ways)})" if ways else "")
    about = "about " if count_of("match", "counted_one_in") > 2 else ""
    halves = 2 if pair.dedupe else 1
    details = {
        "records excluded by the pair's filters": count_of("identify", "excluded"),
        "identifier links set aside as contradicted": count_of("identify", "contradicted"),
        "identifier links set aside for claiming two people": count_of("identify", "disputed"),
        "identifiers ignored as placeholders": count_of("identify", "placeholders"),
        "oversized blocks": count_of("match", "oversized_blocks"),
    }
    lines = [f"{pair.name}: {links}, {count_of('resolve', 'for_review'):,} pairs for review"]
    lines += [f"  {count:,} {what}" for what, count in details.items() if count]
    for (subject, stage, item, measure), number in metrics.items():
        if (subject, stage, measure) == (pair.name, "passes", "pass_no") and (
            skipped := total(metrics, pair.name, "match", "skipped_records", f"pass {number:.0f}")
        ):
            lines.append("  " + skipped_line(round(number), item.partition(". ")[2], skipped))
    if unblocked := count_of("match", "unblocked") // halves:
        lines.append(f"  {about}{unblocked:,} open records reached no block")
    lines += _error_lines(pair.name, metrics)
    if raised := metrics.get((pair.name, "resolve", "precision", "raised_threshold")):
        lines.append(f"  for a precision of {pair.spec.precision}, the threshold is {raised}")
    return lines + _gate_lines(metrics, pair.name)


def _error_lines(pair: str, metrics: Metrics) -> list[str]:
    outcome, training, doubts = (
        {key[3]: amount for key, amount in metrics.items() if key[:2] == (pair, stage)}
        for stage in ("outcome", "training", "doubts")
    )
    if not (outcome.get("model_links") or outcome.get("missed_links") or doubts):
        return []
    wrong, missed = map(span, error_ranges(outcome, training, bool(doubts)).values())
    return [
        f"  estimated errors: {outcome['false_links']:,.0f} false and "
        f"{outcome['missed_links']:,.0f} missed (likely {wrong} false, {missed} missed)"
    ]


def model_lines(model: Model) -> list[str]:
    return _fit_lines(model) + _pass_lines(model)


def _pass_lines(model: Model) -> list[str]:
    report = model.blocking
    if "examples" not in report or model.borrowed_from:
        return []
    lines = [f"  pass {number}: {' & '.join(one)}" for number, one in enumerate(model.passes, 1)]
    lines.append(f"  no pass covers {report['missed']:,} of {report['examples']:,} examples")
    agreeing = report.get("missed_agree_on", {}).items()
    return lines + [f"    {count:,} agree on {names or 'nothing'}" for names, count in agreeing]


def _fit_lines(model: Model) -> list[str]:
    report = model.training
    if model.borrowed_from:
        return [f"{model.pair}: the model of {model.borrowed_from}"]
    if "link" not in report:
        return [f"{model.pair}: trained"]
    lines = [
        f"{model.pair}: trained on {report['positives']:,} links and {report['negatives']:,} other "
        f"pairs, checked in {report['folds']} folds"
    ]
    for name in ("link", "non_link"):
        figures = report[name]
        lines.append(
            f"  {name:8}  precision {figures['precision']:.4f}  recall {figures['recall']:.4f}"
        )
    if report["separated"]:
        lines.append("  the classes are separated, so the weights stay near those of independence")
    if unseen := [name for name in report["unseen_levels"] if not name.endswith(": missing")]:
        lines.append(f"  levels that no example reached: {', '.join(unseen)}")
    return lines


def _gate_lines(metrics: Metrics, name: str) -> list[str]:
    return [
        f"  gate {gate} {outcome}{'' if item == '*' else f' for {item}'}: "
        f"{observed:.1%} {GATES[gate].what}"
        for (subject, outcome, item, gate), observed in metrics.items()
        if subject == name and outcome in ("warned", "approved")
    ]


def total(metrics: Metrics, subject: str, stage: str, measure: str, item: str | None = None) -> int:
    """Over all items, unless one is named."""
    wanted = (subject, stage, measure)
    return round(
        sum(n for (s, t, i, m), n in metrics.items() if (s, t, m) == wanted and item in (None, i))
    )
