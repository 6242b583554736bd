"""A report, or a validation, as a short table."""

from collections.abc import Mapping, Sequence

from sqlmpi.report.history import Json
from sqlmpi.report.remarks import doubt_line, span
from sqlmpi.report.tables import table

HEADINGS = ("pair", "run", "status", "links", "review", "false", "missed", "precision", "recall")
NOTES = ("unknown id", "for review", "rejected", "no candidate")  # why a link was not found


def report_lines(report: Json) -> list[str]:
    pairs = [report] if "pair" in report else list(report["pairs"].values())
    parts = [_sources(report["sources"])]
    if pairs:
        note = "False and missed links, precision and recall are estimates, with likely ranges."
        parts.insert(0, [*table([HEADINGS, *map(_pair, pairs)], texts=3), note])
    if "pair" in report:
        parts.append(_passes(report["blocking"]["passes"]))
    elif register := report["register"]:
        change = register["change"]
        counts = f"{change['residents']:,} residents among {change['entities']:,} entities"
        year = f" of {register['year']}" if register["year"] else ""
        parts.append([f"Register{year}: {counts}"])
    findings = [each for part in (report, *pairs) for each in part["gates"]]
    parts += [[f"{pair['pair']}: {note}"] for pair in pairs for note in pair["blocking"]["skipped"]]
    parts.append(list(dict.fromkeys(finding_lines(findings))) or ["Every gate passed."])
    if doubts := [doubt_line(pair["pair"], doubt) for pair in pairs for doubt in pair["doubts"]]:
        parts.insert(0, doubts)
    return [line for part in parts for line in ("", *part)][1:]


def finding_lines(findings: Sequence[Json]) -> list[str]:
    lines = []
    for each in findings:
        if each["outcome"] != "passed":
            line = f"Gate {each['gate']} {each['outcome']} for {each['message']}"
            if approval := each.get("approval"):
                line += f"\n  Approved by {approval['by']}, {approval['at']}: {approval['reason']}"
            elif command := each.get("approve_with"):
                line += f"\n  If the data is right: {command}"
            lines.append(line)
    return lines


def _pair(pair: Json) -> list[str]:
    errors = ("estimated_false_links", "estimated_missed_links")
    return [
        *(str(pair[name]) for name in ("pair", "run", "status")),
        *(f"{pair[name]:,.0f}" for name in ("links", "for_review")),
        *(f"{pair[name]:,.0f} ({span(pair[name + '_range'])})" for name in errors),
        *(f"{pair[name]:.5f}" for name in ("estimated_precision", "estimated_recall")),
    ]


def _sources(sources: dict[str, Json]) -> list[str]:
    rows = [["source", "least complete", "year", "records", "previous load"]]
    for name, source in sources.items():
        shares = [(each["completeness"], item) for item, each in source["attributes"].items()]
        rows.append(
            [
                name,
                "{1} {0:.1%}".format(*min(shares)) if shares else "",
                str(source["year"] or ""),
                f"{source['records']:,}",
                f"{source['loads'][-2]['records']:,}" if len(source["loads"]) > 1 else "",
            ]
        )
    return table(rows, texts=2)


def _passes(passes: Sequence[Json]) -> list[str]:
    rows = [
        [f"{p['pass_no']}. {p['keys']}", f"{p['candidates']:,.0f}", f"{p['links']:,}"]
        for p in passes
    ]
    return table([["pass", "candidates", "links"], *rows])


def validation_lines(pair: str, against: str, counts: Mapping[str, int]) -> list[str]:
    given = counts["given"]
    reasons = [f"{n:,} {note}" for note in NOTES if (n := counts[note.replace(" ", "_")])]
    two = counts["said_to_be_two_people"]
    remarks = {
        "confirmed": f"{counts['confirmed_by_model']:,} of them by the model",
        "contradicted": f"by {counts['opposed']:,} of our links"
        + f"; {two:,} are links of ours that they call two people" * bool(two),
        "not_found": ", ".join(reasons),
        "new": f"{counts['new_by_model']:,} of them by the model",
    }
    rows = [
        [
            name.replace("_", " "),
            f"{counts[name]:,}",
            f"{counts[name] / given:.2%}" if given and name != "new" else "",
        ]
        for name in remarks
    ]
    width = max(map(len, table(rows)))
    return [f"{pair}: our {counts['ours']:,} links, and {given:,} in {against}"] + [
        f"  {line:{width}}  {remark if counts[name] else ''}".rstrip()
        for line, (name, remark) in zip(table(rows), remarks.items(), strict=True)
    ]
