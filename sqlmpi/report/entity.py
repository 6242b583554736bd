"""What the entity commands print."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sqlmpi.report.tables import table

Row = Mapping[str, Any]
_WAYS = {"identifier": "a shared identifier", "verdict": "a verdict", "add": "`entity add`"}
_ADDED = {
    "linked": "joined an entity",
    "new": "in new entities",
    "kept": "changed within their entities",
    "unchanged": "unchanged",
    "left out": "left out, as erased or by the source's filter",
}


def how(link: Row) -> str:
    method = link["method"]
    way = _WAYS.get(method, f"the {method}" if "search" in method else f"the pair {method}")
    chance = "" if link["probability"] is None else f", with probability {link['probability']:.4f}"
    return f"by {way}{chance}" + (f" ({link['year']})" if link["year"] else "")


def match_rows(matches: Sequence[Row], numbered: bool) -> tuple[dict[str, str], list[list[Any]]]:
    """The columns with their types, and the rows."""
    columns = ({"query": "big"} if numbered else {}) | {"entity": "big", "probability": "real"}
    rows = [[*map(match.get, columns), _agreement(match)] for match in matches]
    return columns | {"agreement": "text"}, rows


def match_lines(matches: Sequence[Row]) -> Iterator[str]:
    for match in matches:
        query = f"query {match['query']}: " if "query" in match else ""
        chance = f"probability {match['probability']:.4f}"
        yield f"{query}entity {match['entity']}, {chance} ({_agreement(match)})"
        if values := match.get("values"):
            yield "  " + ", ".join(f"{name} {text}" for name, text in values.items() if text)
    if not matches:
        yield "Nobody in the register fits."


def entity_lines(shown: Row) -> Iterator[str]:
    if shown["asked"]:
        yield f"Entity {shown['asked']} is retired. Its successor:"
    state = "resident" if shown["resident"] else "not resident"
    why = f"{state}, by the rule `{shown['decided_by']}`" if shown["decided_by"] else "in no source"
    yield f"Entity {shown['entity']}: {why}"
    sources = shown["golden_sources"]
    golden = [
        (name, text or "-", sources.get(name) or "") for name, text in shown["golden"].items()
    ]
    yield from ("", *table([(f"golden record {shown['year'] or ''}", "", "from"), *golden], 3))
    for record in shown["records"]:
        yield from ("", f"{record['source']}:{record['id']}")
        years = [each for each in record["years"] if each["present"]] or record["years"][-1:]
        rows = [["  year", *(str(each["year"]) for each in years)]] * bool(years[0]["year"])
        rows += [["  entity", *(str(each["entity"]) for each in years)]]
        rows += [
            [f"  {name}", *(e["values"][name] or "-" for e in years)] for name in record["values"]
        ]
        yield from table(rows, len(years) + 1)
        yield from ["  It has left its source."] * (not record["present"])
    yield from ["", "Links"] * bool(shown["links"])
    yield from (f"  {link['left']} and {link['right']}, {how(link)}" for link in shown["links"])
    yield from ["", "History"] * bool(shown["history"])
    for event in shown["history"]:
        number = event["correction"] and f"correction {event['correction']}"
        said = ", ".join(filter(None, (number, event["by"], event["reason"])))
        yield f"  {event['when'][:10]}  {event['text']}" + (f" ({said})" if said else "")


def explanation_lines(explained: Row) -> Iterator[str]:
    rows = [
        (each["attribute"], each["left"] or "-", each["right"] or "-", each["level"])
        for each in explained["comparison"]
    ]
    yield from (*explained["reasons"], "", *table([("", "first", "second", "level"), *rows], 4))
    if explained["weight"] is not None:
        yield f"The two records alone score {explained['weight']:+.2f}, before prior odds."


def added_line(added: Sequence[Row]) -> str:
    counts = Counter(row["outcome"] for row in added)
    parts = [f"{counts[outcome]:,} {what}" for outcome, what in _ADDED.items() if counts[outcome]]
    return f"{len(added):,} records: " + (", ".join(parts) or "nothing to add")


def log_lines(entries: Sequence[Row]) -> list[str]:
    rows = [
        (
            str(e["correction"]),
            e["when"][:16],
            e["action"] + " (undone)" * e["undone"],
            e["by"],
            e["reason"] or "",
        )
        for e in entries
    ]
    return table([("number", "when", "what", "by", "why"), *rows], 5)


def _agreement(match: Row) -> str:
    return ", ".join(f"{name} {how}" for name, how in match["agreement"].items())
