"""What each type makes of the spellings that people really have."""

import contextlib
import datetime
import random
import zoneinfo

import pytest
from babel.dates import format_date
from tiny import cleaned, job_of, outcome, people, rows_of

from sqlmpi.db.dates import LANGUAGES
from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal
from tests.core import kinds, levels, spellings

ROMAN = "I II III IV V VI VII VIII IX X XI XII"


def test_clean_values(tmp_path):
    with contextlib.closing(connect(MEMORY)) as engine:
        kinds.check_spellings(kinds.spelt(tmp_path), engine)


def test_the_months_of_every_language():
    days = {
        format_date(day, pattern, language): day.isoformat()
        for day in (datetime.date(1980, month, 17) for month in range(1, 13))
        for language in LANGUAGES.split()
        for pattern in ("d MMMM y", "d-MMM-y", "EEEE, d. LLLL y")
    }
    numerals = enumerate(ROMAN.split(), 1)
    days |= {f"17 {numeral} 1980": f"1980-{month:02}-17" for month, numeral in numerals}
    found, _ = cleaned(list(days), "date", {"from": "v", "format": "%d %B %Y"})
    assert dict(zip(days, found, strict=True)) == days


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Europe/Berlin", "America/Sao_Paulo"])
def test_an_instant_has_the_day_of_its_zone(zone):
    times = [
        datetime.datetime(1980, 7, 3, *at, tzinfo=zoneinfo.ZoneInfo(zone))
        for at in ((0,), (23, 10))
    ]
    assert cleaned(times, "date")[0] == ["1980-07-03"] * 2


def test_a_local_midnight_that_was_stored_in_utc_keeps_its_day():
    zones = map(zoneinfo.ZoneInfo, ["Asia/Tokyo", "Asia/Kolkata", "Europe/Berlin", "America/Lima"])
    times = [datetime.datetime(1980, 2, 3, tzinfo=zone).astimezone(datetime.UTC) for zone in zones]
    assert cleaned(times, "date")[0] == ["1980-02-03"] * 4


def test_parquet_bytes_are_text_and_a_list_is_several_values():
    assert cleaned(["Sér".encode(), b"\xff\xfeA"], "name")[0] == ["SER", "XFF XFEA"]
    lists = [["415 555 0199", "2125550147"], [], ["2125550147", None]]
    found, _ = cleaned(lists, {"type": "phone", "separator": ";"})
    assert found == ["2125550147;4155550199", None, "2125550147"]


@pytest.mark.parametrize(
    ("attribute", "usual", "kept", "dropped"),
    [
        ("name", ["Maria", "Joana"], ["Nan", "Na", "Null"], ["nan", "NaN", "NA", "NULL", "n/a"]),
        ("name", ["MARIA", "JOANA"], ["NA", "NAN", "NULL"], ["nan", "None"]),
        ("name", ["MARIA", "JOANA"], ["NA"], ["NULL"] * 9),
        ("name", ["Silva", "Costa"], ["Doe"], ["Baby Boy", "Baby Girl A", "UNKNOWN"]),
        ("name", ["Silva", "Costa"], [], ["Doe"] * 5),
        ("category", ["ZA", "BW"], ["NA"] * 50, []),
        ("category", ["M", "F"], [], ["NA"] * 9),
        ("category", ["Muslim", "Catholic"], ["None"] * 50, []),
        ("phone", ["2125550147"], [], ["NA"] * 200),
    ],
)
def test_a_word_is_missing_only_where_it_is_no_value(attribute, usual, kept, dropped):
    found, metrics = cleaned(dropped + kept + usual * 100, attribute)
    assert found[: len(dropped + kept)] == [None] * len(dropped) + [each.upper() for each in kept]
    figures = [metrics["a", "normalise", "v", each] for each in ("placeholders", "missing")]
    assert figures == [len(dropped)] * 2


def birthdays(count):
    draw = random.Random(1)
    first = datetime.date(1940, 1, 1)
    return [str(first + datetime.timedelta(draw.randrange(25000))) for _ in range(count)]


def test_an_improbably_common_date_is_missing_but_new_years_days_stay():
    heaps = [f"{year}-01-01" for year in range(1950, 1990)] * 12
    found, metrics = cleaned(["1977-07-07"] * 90 + heaps + birthdays(500), "date")
    assert found[: 90 + len(heaps)] == [None] * 90 + heaps
    assert metrics["a", "normalise", "v", "placeholders"] == 90


def test_the_address_of_the_unidentified_is_missing_though_they_share_a_name():
    rows = [{"name": f"Ana {n}", "v": f"{n} Mill Road"} for n in range(1, 60)]
    rows += [{"name": "Zulu", "v": "Notaufnahme"}] * 20 + [{"name": "Rui", "v": "7 Hill Road"}] * 20
    attributes, sources = {"name": "name", "v": "address"}, {"a": {"duplicates": True}}
    with job_of({"a": rows, "b": rows[:1]}, attributes, sources) as job:
        job.run_to("normalise")
        query = "SELECT val FROM tmp_dictionary WHERE attribute = 'v' AND a_records > 9"
        assert rows_of(job, query) == [("7 HILL RD",)]


def test_the_date_of_one_person_with_many_records_is_no_placeholder():
    rows = [{"name": f"N{place}X", "born": day} for place, day in enumerate(birthdays(200))]
    rows += [{"name": "Ana", "born": "1977-07-07"}] * 40
    rows += [{"name": "Nemo", "born": "1911-11-11"}] * 40  # but this date looks made up
    rows += [{"name": f"M{place}X", "born": "1966-06-06"} for place in range(40)]
    attributes, sources = {"name": "name", "born": "date"}, {"a": {"duplicates": True}}
    with job_of({"a": rows, "b": rows[:1]}, attributes, sources) as job:
        job.run_to("normalise")
        common = rows_of(
            job, "SELECT val FROM tmp_dictionary WHERE attribute = 'born' AND a_records > 9"
        )
    assert common == [("1977-07-07",)]


@pytest.mark.parametrize(
    ("one", "other", "linked"),
    [
        ("000000000", "000000000", False),
        ("999-99-9999", "999999999", False),
        ("N/A", "N/A", False),
        ("12.345-x", "12345X", True),
        ("ab" * 32, "AB" * 32, True),
    ],
)
def test_an_identifier_that_is_a_placeholder_links_nobody(one, other, linked):
    attributes = {"first": "name", "last": "name", "nic": "identifier"}
    tables = {"a": people(f"ANA SILVA - - nic={one}"), "b": people(f"EVA SILVA - - nic={other}")}
    found, _ = outcome(tables, attributes=attributes)
    assert (found.get(("1", "1")) == "identifier") == linked


@pytest.mark.parametrize(
    "sql",
    [
        "regexp_replace(v, 'a', 'b', 'i')",
        "regexp_replace(v, 'a', 'b', 'g', 'i')",
        "regexp_extract(v, '(a)', 1, 'i')",
        "CASE WHEN regexp_like(v, 'a', 'i') THEN v END",
        "instr(v, 'a', 2)",
        "mod(v, 2, 3)",
        "floor(v, 1)",
        "round(v, 1)",
        "lpad(v, 3, '0', 1)",
        "concat_ws('-', v, v)",
        "replace(v, 'a')",
        "left(v, -1)",
        "substr(v, 0, 2)",
        "CAST(v AS DECIMAL(5, 2))",
        "CAST(v AS VARCHAR(2))",
        "CASE WHEN v BETWEEN SYMMETRIC 2 AND 1 THEN v END",
    ],
)
def test_an_argument_that_would_be_dropped_is_refused(sql):
    with pytest.raises(Refusal, match="every engine"):
        cleaned(["a"], "text", {"sql": sql})


def test_arguments_that_are_honoured():
    sql = "concat(regexp_replace(v, 'a', 'x', 'g'), ' ', round(length(v) / 2))"
    assert cleaned(["banana"], "text", {"sql": sql})[0] == ["BXNXNX 3"]


def test_a_projects_own_type_takes_the_place_of_ours(tmp_path):
    (tmp_path / "types").mkdir()
    (tmp_path / "types" / "phone.sql").write_text(
        '{% set confirms, contradicts, telling, expected = 1, 0, 3, "telephone numbers" %}\n'
        '{% macro clean(raw, folded, column, year) %}{{ db.substitute(raw, "[^0-9]", "") }}'
        "{% endmacro %}\n{% macro comparisons(attribute) %}levenshtein:1 suffix:6{% endmacro %}\n"
    )
    rows = [{"mobile": "+351 912-345-670"}]
    with job_of({"a": rows, "b": rows}, {"mobile": "phone"}, extensions=tmp_path) as job:
        job.run_to("identify")
        assert rows_of(job, "SELECT val FROM tmp_dictionary") == [("351912345670",)]


def test_every_type_is_among_the_cases_that_all_engines_run():
    cases = [*spellings.CASES.values(), *levels.CASES.values()]
    tried = {each if isinstance(each, str) else each["type"] for each, *_ in cases}
    assert set(Renderer("duckdb").plugins("types")) - tried == {"identifier"}  # which has no value
