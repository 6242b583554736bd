"""What a reader of a table and its total can work out about a count that was withheld."""

from collections import Counter

import duckdb
from hypothesis import given, settings
from hypothesis import strategies as st

from sqlmpi.db.render import Renderer
from tests.monitor.county import registers

SMALLEST = 10
CELLS = Renderer("duckdb").macros("monitor/_cells.sql")
DATABASE = duckdb.connect()
COUNTS = st.integers(0, 12) | st.integers(0, 60)


def published(groups):
    rows = ", ".join(f"('x', 'g{n}', {a + b}, {a})" for n, (a, b) in enumerate(groups))
    return DATABASE.sql(
        f"WITH counted (breakdown, name, members, linked) AS (VALUES {rows}), "
        f"{CELLS.pooled('counted', SMALLEST, ['linked'])}, {CELLS.bounded('linked', SMALLEST)} "
        "SELECT name, members, linked, linked_least, linked_most "
        "FROM bounded JOIN pooled USING (name, members)"
    ).fetchall()


def deduced(cells, total):
    """The narrowest bounds on each of (least, most), given that the cells add up to `total`."""
    least, most = map(sum, zip(*cells, strict=True))
    return [(max(a, total - (most - b)), min(b, total - (least - a))) for a, b in cells]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(COUNTS, COUNTS).filter(any), min_size=1, max_size=5))
def test_the_total_gives_no_small_count_away(groups):
    records, links = sum(map(sum, groups)), sum(linked for linked, _ in groups)
    cells = published(groups)
    assert sum(cell[1] for cell in cells) == (records if records >= SMALLEST else 0)
    assert all(size >= SMALLEST and low <= linked <= high for _, size, linked, low, high in cells)
    if min(links, records - links) >= SMALLEST:  # or else the total is itself a small count
        bounds = deduced([cell[3:] for cell in cells], links)
        for (_, size, linked, *_), (low, high) in zip(cells, bounds, strict=True):
            assert (low < high) or min(linked, size - linked) >= SMALLEST


def test_a_run_s_link_rates_leave_no_remainder(county):
    civil, tax = registers()
    gone = {row["id"][1:] for row in [row for row in civil if row["area"][0] == "4"][3:]}
    county.load(2014, civil, [row for row in tax if row["id"][1:] not in gone])
    county("run", "both", "--year", 2014)
    report = county.report()
    rates = report["link_rates"]["left"]
    for cells in rates.values():
        assert sum(cell["records"] for cell in cells) == len(civil)
    rarer = Counter(row["creed"] for row in civil).most_common()[1][0]
    assert f"{rarer} and small groups" in [cell["group"] for cell in rates["creed"]]
    bounds = [
        [round(cell[end] * cell["records"]) for end in ("rate_at_least", "rate_at_most")]
        for cell in rates["area"]
    ]
    assert deduced(bounds, report["links"])[3] == (0, SMALLEST - 1)
