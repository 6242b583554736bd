"""A report as plain data: what --json prints, and what the page and the terminal show."""

import math

from sqlmpi.errors import Refusal, suggestion
from sqlmpi.report.estimates import error_ranges
from sqlmpi.report.history import History, Json, Measures, Run
from sqlmpi.report.remarks import skipped_line

FORMAT = 1
MOST_LOADS, MOST_RUNS = 6, 10
ALL_RECORDS = "all records"


def build_report(history: History, pair: str | None = None, run: int | None = None) -> Json:
    """Of one pair, whose figures are then at the top level, or of the whole database.

    Each pair and source is shown as of its latest run, unless `run` names one.
    """
    history.require_runs()

    def runs_with(stage: str) -> dict[str, int]:
        if run is None:
            return history.latest(stage)
        return dict.fromkeys(history.whole(run).subjects(stage), run)

    pairs = runs_with("outcome")
    if pair is not None:
        if pair not in pairs:
            where = f"Run {run} is not" if run else "The database has no run"
            cure = suggestion(pair, pairs) if pairs else f"Run `sqlmpi run {pair}` first."
            raise Refusal(f"{where} of pair {pair}. {cure}")
        chosen = history.whole(pairs[pair])
        sources = {name: _source(history, chosen, name) for name in chosen.items(pair, "sides")}
        return {"format": FORMAT, **_pair(history, chosen, pair), "sources": sources}
    loads = runs_with("load") | runs_with("attributes")
    register = runs_with("change").get("register")
    last = history.whole(run or max(history.runs))
    return {
        "format": FORMAT,
        **_about(last),
        "gates": last.findings,
        "pairs": {name: _pair(history, history.whole(n), name) for name, n in pairs.items()},
        "sources": {name: _source(history, history.whole(n), name) for name, n in loads.items()},
        "register": _register(history, history.whole(register)) if register else None,
    }


def probability(logit: float) -> float:
    return round(1 / (1 + math.exp(-logit)), 6)


def _about(run: Run) -> Json:
    return {"run": run.number, "started": run.started, "status": run.status}


def _pair(history: History, run: Run, name: str) -> Json:
    outcome = run.of(name, "outcome")
    others = set(run.subjects("outcome")) - {name}
    resolved, doubts = run.items(name, "resolve"), run.items(name, "doubts")
    ranges = error_ranges(outcome, run.of(name, "training"), bool(doubts))
    return {
        "pair": name,
        **_about(run),
        "doubts": sorted(doubts, key=lambda doubt: doubts[doubt]["place"]),
        **{side: _side(run, name, side) for side in ("left", "right")},
        "deduplicates": bool(outcome["deduplicates"]),
        "links": outcome["links"],
        "links_by_method": {way: n["links"] for way, n in resolved.items() if n.get("links")},
        "for_review": outcome["for_review"],
        "estimated_false_links": outcome["false_links"],
        "estimated_missed_links": outcome["missed_links"],
        **{f"estimated_{kind}_range": ends for kind, ends in ranges.items()},
        "estimated_precision": outcome["expected_precision"],
        "estimated_recall": outcome["expected_recall"],
        "estimated_missed_in_review": outcome["missed_in_review"],
        "estimated_missed_by_blocking": outcome["missed_by_blocking"],
        "threshold": outcome["threshold"],
        "asked_precision": outcome["asked_precision"] or None,
        "gates": [
            each
            for each in run.findings or ()
            if each["subject"] not in others or each["outcome"] == "failed"
        ],
        "identifiers": run.of(name, "identify", "identifier"),
        "blocking": _blocking(run, name, outcome),
        "training": run.of(name, "training"),
        "weights": _weights(run, name),
        "conflicts": {
            attribute: _conflicts(counts, outcome)
            for attribute, counts in run.items(name, "conflicts").items()
        },
        "thresholds": _thresholds(run, name, outcome),
        "smallest_cell": outcome["smallest_cell"],
        "link_rates": {side: _rates(run, name, side) for side in ("left", "right")},
        "validations": [
            {"against": against.partition(". ")[2], **counts}
            for against, counts in sorted(
                run.items(name, "validate").items(), key=lambda each: int(each[0].split(".")[0])
            )
        ],
        "runs": [
            {
                **_about(each),
                "year": figures["load_year"],
                "links": figures["links"],
                "estimated_false_links": figures["false_links"],
                "estimated_missed_links": figures["missed_links"],
            }
            for each in history.runs.values()
            if (figures := each.of(name, "outcome"))
        ][-MOST_RUNS:],
    }


def _thresholds(run: Run, pair: str, outcome: Measures) -> list[Json]:
    """For each band of scores, what linking it and all above it would give."""
    accepted, curve = outcome["links"] - outcome["model_links"], []
    for band in sorted(run.items(pair, "scores").values(), key=lambda band: -band["logit"]):
        accepted += band["links"] + band["for_review"] + band["rivals"]
        wrong = min(band["false_links"], accepted)
        right, missed = accepted - wrong, band["missed_links"]
        curve.append(
            {
                "threshold": probability(band["logit"]),
                **band,
                "accepted": accepted,
                "false_links": wrong,
                "expected_precision": _ratio(right, accepted),
                "expected_recall": _ratio(right, right + missed),
            }
        )
    return curve[::-1]


def _side(run: Run, pair: str, side: str) -> Json:
    source, years = next(each for each in run.items(pair, "sides").items() if side in each[1])
    reach = run.of(pair, "match", side)
    return {
        "source": source,
        "year": years[side] or None,
        "records": run.of(pair, "outcome")[f"{side}_records"],
        "excluded": run.of(pair, "identify", side).get("excluded", 0),
        "open_records": reach.get("open_records", 0),
        "in_no_block": reach.get("unblocked", 0),
    }


def _blocking(run: Run, pair: str, outcome: Measures) -> Json:
    passes: list[Json] = []
    for text, found in run.items(pair, "passes").items():
        blocks = run.of(pair, "match", f"pass {found['pass_no']}")
        passes.append(
            {
                "keys": text.partition(". ")[2],
                **found,
                "candidates": blocks.get("pairs", 0),
                "largest_block": blocks.get("most_partners", 0),
                "mean_block": _ratio(blocks.get("pairs", 0), blocks.get("blocked_records", 0)),
                "oversized_blocks": blocks.get("oversized_blocks", 0),
                "skipped_records": blocks.get("skipped_records", 0),
            }
        )
    training = run.of(pair, "training")
    return {
        "positives": training.get("positives"),
        "negatives": training.get("negatives"),
        "candidates": outcome["candidates"],
        "reduction_ratio": outcome["reduction_ratio"],
        "known_links_checked": outcome["known_sampled"],
        "known_links_lost": outcome["known_lost"],
        "known_links_dropped": outcome["known_weak"],
        "loss_estimated_from": "known links" if outcome["from_known"] else "overlap of passes",
        "skipped": [
            skipped_line(each["pass_no"], each["keys"], each["skipped_records"])
            for each in passes
            if each["skipped_records"]
        ],
        "passes": sorted(passes, key=lambda each: each["pass_no"]),
    }


def _weights(run: Run, pair: str) -> dict[str, list[Json]]:
    levels: dict[str, list[Json]] = {}
    for item, each in sorted(run.items(pair, "weights").items(), key=lambda it: it[1]["place"]):
        attribute, _, level = item.partition(": ")
        figures = {name: round(each[name], 3) for name in ("weight", "slope", "typical")}
        levels.setdefault(attribute, []).append({"level": level, **figures})
    return levels


def _conflicts(counts: Measures, outcome: Measures) -> Json:
    """Counts are scaled up from the sample, where there was one."""
    figures: Json = {"sampled": counts["sampled"]}
    for prefix in ("", "model_"):
        for name in (f"{prefix}contradictions", f"{prefix}uncertainties"):
            share = _ratio(counts[name], counts[f"{prefix}sampled"])
            figures[name] = round((share or 0) * outcome[f"{prefix}links"])
            figures[f"{name}_share"] = share
    return figures


def _rates(run: Run, pair: str, side: str) -> dict[str, list[Json]]:
    """`linked` and `rate` are None where they would show a small cell; the bounds still hold."""
    groups: dict[str, list[Json]] = {}
    for item, cell in run.items(pair, f"{side}_rates").items():
        grouping, _, group = item.partition(": ")
        records, least, most = cell["records"], cell["linked_least"], cell["linked_most"]
        groups.setdefault(grouping, []).append(
            {
                "group": group,
                "records": records,
                "linked": least if least == most else None,
                "rate": _ratio(least, records) if least == most else None,
                "rate_at_least": _ratio(least, records),
                "rate_at_most": _ratio(most, records),
            }
        )
    for cells in groups.values():
        cells.sort(key=lambda cell: (cell["group"].startswith("("), cell["group"]))
    return groups


def _source(history: History, run: Run, name: str) -> Json:
    loads = _loads(history, run, name)
    attributes = loads[-1]["attributes"]
    previous = loads[-2]["attributes"] if len(loads) > 1 else {}
    return {
        **loads[-1],
        "status": run.status,
        "excluded": run.of(name, "normalise").get("excluded", 0),
        "attributes": {
            attribute: {
                **figures,
                "placeholders": run.of(name, "normalise", attribute).get("placeholders", 0),
                "previous": previous.get(attribute),
            }
            for attribute, figures in attributes.items()
        },
        "identifiers": {
            item: {"completeness": _ratio(each["filled"], each["records"])}
            for item, each in run.items(name, "load").items()
            if item != ALL_RECORDS
        },
        "loads": loads,
    }


def _loads(history: History, run: Run, name: str) -> list[Json]:
    """This load last, after earlier ones that no gate stopped. A rerun is not another load."""

    def load(each: Run) -> Json:
        whole, kept = each.of(name, "load", ALL_RECORDS), ("load_year", "records", "filled")
        return {
            "run": each.number,
            "year": whole["load_year"] or None,
            "records": whole["records"],
            "attributes": {
                attribute: {key: value for key, value in figures.items() if key not in kept}
                for attribute, figures in each.items(name, "attributes").items()
            },
        }

    def same(one: Json, other: Json) -> bool:
        return all(one[key] == other[key] for key in ("year", "records", "attributes"))

    loads = [load(run)]
    earlier = [
        load(each)
        for each in history.runs.values()
        if each.items(name, "attributes") and not each.stopped
    ]
    for each in sorted(earlier, key=lambda it: (it["year"] or 0, it["run"]), reverse=True):
        before = (each["year"] or 0, each["run"]) < (loads[-1]["year"] or 0, run.number)
        if before and not any(same(each, other) for other in loads):
            loads.append(each)
    return loads[:MOST_LOADS][::-1]


def _register(history: History, run: Run) -> Json:
    year = run.of("register", "change")["year"]
    earlier = [
        (figures["year"], each.number)
        for each in history.runs.values()
        if (figures := each.of("register", "change")) and figures["year"] < year
    ]

    def population(of: Run) -> dict[str, dict[str, float]]:
        groups: dict[str, dict[str, float]] = {}
        for item, cell in of.items("register", "population").items():
            grouping, _, group = item.partition(": ")
            groups.setdefault(grouping, {})[group] = cell["residents"]
        return groups

    stages = [stage for subject, stage in run.figures if subject == "register"]
    return {
        **_about(run),
        "year": year,
        "previous_year": max(earlier)[0] if earlier else None,
        **{stage: run.items("register", stage) for stage in stages},
        "change": run.of("register", "change"),
        "population": population(run),
        "previous_population": population(history.whole(max(earlier)[1])) if earlier else {},
    }


def _ratio(part: float, whole: float) -> float | None:
    return round(part / whole, 6) if whole else None
