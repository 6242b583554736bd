import datetime
import unicodedata
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import cleaned, job_of, people, rows_of

from sqlmpi.db.folding import fold, fold_table
from sqlmpi.errors import Refusal

SPELLINGS = {
    "  João   d'Ávila-Neto ": "JOAO DAVILA NETO",
    unicodedata.normalize("NFD", "José Nguyễn"): "JOSE NGUYEN",
    "Weiß": "WEISS",
    "Søren Łukasz Đorđe Ærø Þór": "SOREN LUKASZ DORDE AERO THOR",
    "İsmail ışık": "ISMAIL ISIK",
    "O’Neil": "ONEIL",
    "Щукин": "SHCHUKIN",
    "Θεόδωρος": "THEODOROS",
    "山田 太郎": "山田 太郎",
    "محمد": "محمد",
    "a\u00a0b\tc": "A B C",
    "": None,
    "...": None,
}


def test_names_fold_and_other_scripts_stay():
    values, metrics = cleaned(list(SPELLINGS), "name")
    assert values == list(SPELLINGS.values())
    counts = [
        metrics["a", "normalise", "v", each] for each in ("missing", "invalid", "other_script")
    ]
    assert counts == [1, 1, 2]


def test_every_letter_of_the_fold_table_folds_as_in_python():
    words = [f"x{letter}y" for letter in fold_table().source]
    assert cleaned(words, "text")[0] == [fold(word) for word in words]
    assert all(fold(word).isascii() for word in words)


def test_accented_latin_letters_fold_to_their_base():
    for letter in fold_table().accented:
        assert fold(letter) == unicodedata.normalize("NFKD", letter)[0].upper()


@pytest.mark.parametrize(
    ("part", "stop_words", "expected"),
    [
        ("first", [], ["ANA", "JEAN", "DR", "EVA"]),
        ("last", [], ["SILVA", "PETIT", "JR", "EVA"]),
        ("first", ["Dr.", "jr"], ["ANA", "JEAN", "RUI", "EVA"]),
        ("last", ["Dr.", "jr"], ["SILVA", "PETIT", "COSTA", "EVA"]),
    ],
)
def test_names_split(part, stop_words, expected):
    names = ["Ana  Maria Silva .", "Jean-Luc Petit", "Dr. Rui Costa Jr", "Eva"]
    attribute = {"type": "name", "stop_words": stop_words}
    assert cleaned(names, attribute, {"from": "v", "part": part})[0] == expected


def test_abbreviations_and_stop_words_take_whole_words_once():
    attribute = {
        "type": "text",
        "abbreviations": {"S.": "São", "SAO": "wrong", "V N": "Vila Nova"},
        "stop_words": ["de", "da"],
    }
    places = ["S. João de de Deus", "V. N. da Serra", "Sines", "de"]
    assert cleaned(places, attribute)[0] == ["SAO JOAO DEUS", "VILA NOVA SERRA", "SINES", None]


@settings(max_examples=5)
@given(st.lists(st.tuples(st.integers(1896, 2004), st.integers(0, 13), st.integers(0, 32))))
def test_dates_are_valid_exactly_when_the_calendar_says(parts):
    parts += [
        (year, month, day)
        for year in (1900, 1999, 2000, 2004)
        for month in range(1, 13)
        for day in (1, 2, 29, 30, 31)
    ]
    parts += [(1990, 1, 1)] * len(parts)

    def reference(year, month, day):
        try:
            return datetime.date(year, month, day).isoformat()
        except ValueError:
            return None

    texts = [f"{day}/{month}/{year}" for year, month, day in parts]
    attribute = {"type": "date", "placeholders": False}
    values, metrics = cleaned(texts, attribute, {"from": "v", "format": "%d/%m/%Y"})
    assert values == [reference(*each) for each in parts]
    assert metrics["a", "normalise", "v", "invalid"] == values.count(None)


@pytest.mark.parametrize(
    ("value", "form"),
    [
        (19800203, "%Y%m%d"),
        (19800203.0, "%Y%m%d"),
        ("03.02.1980", "%d/%m/%Y"),
        ("2/3/1980 10:15", "%m/%d/%Y %H:%M"),
        ("3-Feb-80", "%d-%b-%y"),
        ("February 3, 1980", "%B %d, %Y"),
        ("1980-02-03T00:00:00", "%d/%m/%Y"),
        (datetime.date(1980, 2, 3), "%d/%m/%Y"),
        (datetime.datetime(1980, 2, 3, 4, 5), "%Y%m%d"),
    ],
)
def test_date_spellings(value, form):
    assert cleaned([value], "date", {"from": "v", "format": form})[0] == ["1980-02-03"]


def test_a_date_from_three_columns():
    rows = [{"y": 1980, "m": 2, "d": 3}, {"y": 1980, "m": None, "d": 3}]
    column = {"from": ["y", "m", "d"], "format": "%Y-%m-%d", "join": "-"}
    assert cleaned(rows, "date", column)[0] == ["1980-02-03", None]


def test_a_hierarchy_keeps_zeros_and_stops_at_its_first_gap():
    codes = [("01", "05", "07"), ("01", "00", "07"), ("00", "05", "07"), ("01", "05", " ")]
    rows = [dict(zip("xyz", code, strict=True)) for code in codes]
    values, _ = cleaned(rows, "code", ["x", "y", "z"], {"missing": "00"})
    assert values == ["010507", "01", None, "0105"]


def test_width_restores_zeros_that_a_number_lost():
    assert cleaned([10507, 110507], "code", {"from": "v", "width": 6})[0] == ["010507", "110507"]


def test_categories_are_recoded_and_signs_survive():
    column = {"from": "v", "values": {"m": 1, "?": ""}, "missing": ["n/a"]}
    assert cleaned(["M", "1", "?", "N/A", "+"], "category", column)[0] == [
        "1",
        "1",
        None,
        None,
        "+",
    ]


def test_numbers_have_one_spelling():
    numbers = ["007", "7.50", "-0.0", "+.5", "-12", "1 000", "7 kg"]
    assert cleaned(numbers, "number")[0] == ["7", "7.5", "0", "0.5", "-12", "1000", None]
    assert cleaned(["7,50"], "number", {"from": "v", "decimal": ","})[0] == ["7.5"]
    assert cleaned([Decimal("70.00")], "number")[0] == ["70"]


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("x || '/' || y", ["AB 7", None]),
        ("concat(x, y)", ["AB7", "12"]),
        ("coalesce(x, 'none')", ["AB", "NONE"]),
        ("CASE WHEN y > 9 THEN 'big' ELSE upper(left(x, 1)) END", ["A", "BIG"]),
        ("CASE y WHEN 7 THEN y * 2 ELSE y // 5 END", ["14", "2"]),
        ("lpad(y, 3, '0')", ["007", "012"]),
        (
            "CASE WHEN x <> '' AND y NOT IN (1, 2) AND x NOT LIKE 'z%' THEN right(x, 1) END",
            ["B", None],
        ),
        ("regexp_replace(y || y, '[17]', 'n')", ["NN", "N2N2"]),
        ("split_part(y || '-q', '-', 2)", ["Q", "Q"]),
    ],
)
def test_expressions(sql, expected):
    rows = [{"x": "ab", "y": "7"}, {"x": "", "y": "12"}]
    assert cleaned(rows, "text", {"sql": sql})[0] == expected


@pytest.mark.parametrize(
    "sql", ["(SELECT max(v) FROM t)", "v; DROP TABLE t", "read_text(v)", "v +"]
)
def test_an_expression_is_only_an_expression(sql):
    with pytest.raises(Refusal, match=r"expression|every engine"):
        cleaned(["a"], "text", {"sql": sql})


def test_odd_column_names():
    row = {"select": "a", 'Nome "Próprio"': "b", "n": "c", "it's; --": "d"}
    assert cleaned([row], "text", ["SELECT", 'nome "próprio"', "n", "it's; --"])[0] == ["A B C D"]


def test_a_filter_counts_what_it_excludes():
    rows = [{"v": "a", "age": "30"}, {"v": "b", "age": "9"}, {"v": "c", "age": None}]
    values, metrics = cleaned(rows, "name", source={"filter": "age >= 18"})
    assert (values, metrics["a", "normalise", "all", "excluded"]) == (["A"], 2)


def test_years_of_one_table_coexist_and_the_sides_may_differ(tmp_path):
    rows = people("ANA SILVA 1980-02-03 F id=7 y=2014", "ANA COSTA 1980-02-03 F id=7 y=2015")
    options = {"sources": {name: {"year_column": "y"} for name in "ab"}, "db": str(tmp_path / "d")}
    for years in ({"*": 2014}, {"*": 2015, "b": 2014}, {"*": 2015, "b": 2014}):
        with job_of({"a": rows, "b": rows}, years=years, **options) as job:
            job.run_to()
            names = rows_of(job, 'SELECT source_name, load_year, "last" FROM a_norm ORDER BY 2')
            wide = rows_of(
                job, "SELECT left_year, right_year, l_last, r_last FROM cand_ab ORDER BY 1"
            )
    assert names == [("a", 2014, "SILVA"), ("a", 2015, "COSTA")]
    assert wide == [(2014, 2014, "SILVA", "SILVA"), (2015, 2014, "COSTA", "SILVA")]


def test_a_source_may_be_a_table(tmp_path):
    rows, db = people("ANA SILVA 1980-02-03 F"), str(tmp_path / "d")
    with job_of({"a": rows, "b": rows}, db=db) as job:
        job.engine.execute(
            f"CREATE TABLE \"my people\" AS FROM '{job.plan.sources['a'].layout.path}'"
        )
    sources = {"a": {"file": None, "table": "main.my people"}}
    with job_of({"a": rows, "b": rows}, sources=sources, db=db) as job:
        job.run_to()
        assert rows_of(job, "SELECT left_id, right_id FROM link_ab") == [("1", "1")]
