import csv
import datetime
import random
import tomllib
from dataclasses import replace

import pyarrow.csv
import pyarrow.parquet
import pytest
from babel.dates import format_date

from sqlmpi.errors import Refusal
from sqlmpi.infer.headers import meaning
from sqlmpi.infer.infer import Hints, infer
from sqlmpi.infer.project_file import project_file
from sqlmpi.infer.selection import MAX_ATTRIBUTES
from sqlmpi.report.inference import describe


def invent(count=300):
    rng = random.Random(5)

    def words(n, consonants):
        syllables = [c + v for c in consonants for v in "aeiou"]
        return ["".join(rng.choices(syllables, k=3)).title() for _ in range(n)]

    given, family, towns = words(60, "lmnr"), words(150, "bdkt"), words(80, "fgsv")
    areas = [f"{rng.randrange(100):02}{rng.randrange(1000):03}" for _ in range(90)]
    return [
        {
            "row": i + 1,
            "given": rng.choice(given),
            "family": rng.choice(family),
            "born": datetime.date(1940, 1, 1) + datetime.timedelta(rng.randrange(25_000)),
            "sex": rng.choice("MF"),
            "town": rng.choice(towns),
            "area": rng.choice(areas),
            "card": rng.randrange(10**8, 10**9),
        }
        for i in range(count)
    ]


PEOPLE = invent()
NAMES = {"first": "{given}", "surname": "{family}"}
HOME = NAMES | {"town": "{town}", "card": "{card}"}


@pytest.fixture
def inferred(tmp_path):
    """Infers a project from files that are described as {header: format string or function}."""

    def run(*layouts, people=PEOPLE, **hints):
        paths = [tmp_path / name for name in ("a.csv", "b.csv")[: len(layouts)]]
        for path, layout in zip(paths, layouts, strict=True):
            cells = [each if callable(each) else each.format_map for each in layout.values()]
            with path.open("w", newline="", encoding="utf-8") as stream:
                rows = [[cell(person) for cell in cells] for person in people]
                csv.writer(stream).writerows([layout, *rows])
        return infer(paths, Hints(**hints))

    return run


def columns(inference, source="a"):
    return inference.content["sources"][source]["columns"]


def kinds(inference):
    return {name: match.kind for name, match in inference.attributes.items()}


def pairs(inference):
    return {
        tuple("+".join(column.name for column in field.columns) for field in match.fields)
        for match in inference.attributes.values()
    }


def test_types_follow_from_names_and_content(inferred):
    layout = NAMES | {
        "DOB": "{born}",
        "Sex": "{sex}",
        "Town": "{town}",
        "Zip": "{area}",
        "Where": "{born.day} {town} Road",
        "Age": lambda person: 2020 - person["born"].year,
    }
    assert kinds(inferred(layout)) == {
        "first": "name",
        "surname": "name",
        "dob": "date",
        "sex": "category",
        "town": "text",
        "where": "address",
        "zip": "postcode",
        "age": "age",
    }


def test_columns_pair_by_content_under_names_that_say_nothing(inferred):
    left = {"p": "{given}", "q": "{family}", "r": "{born}", "s": "{area}", "t": "{sex}"}
    right = {"v": "{sex}", "w": "{area}", "x": "{born:%d.%m.%Y}", "y": "{family}", "z": "{given}"}
    assert pairs(inferred(left, right)) == set(zip("pqrst", "zyxwv", strict=True))


def test_content_outweighs_swapped_names(inferred):
    found = inferred(NAMES, {"first": "{family}", "surname": "{given}"})
    assert pairs(found) == {("first", "surname"), ("surname", "first")}


def test_a_full_name_meets_its_parts(inferred):
    found = inferred(NAMES, {"Name": "{family} {given}"})
    assert columns(found, "b")["first"] == {"from": "Name", "part": "family"}


def test_a_code_meets_its_pieces(inferred):
    pieces = {"zone": lambda p: p["area"][:2], "sector": lambda p: p["area"][2:]}
    found = inferred(NAMES | {"area": "{area}"}, NAMES | pieces)
    assert ("area", "zone+sector") in pairs(found)
    assert found.content["attributes"]["area"] == {"type": "code", "levels": [2, 5]}


def test_lost_leading_zeros_are_put_back(inferred):
    found = inferred(NAMES | {"zip": "{area}"}, NAMES | {"zip": lambda p: int(p["area"])})
    assert columns(found, "b")["zip"] == {"from": "zip", "width": 5}


@pytest.mark.parametrize("header", ["gender", "q7"])
def test_the_spelling_of_a_category_is_learned(inferred, header):
    coded = {header: lambda person: int(person["sex"] == "F")}
    found = inferred(NAMES | {"sex": "{sex}"}, NAMES | coded)
    assert columns(found, "b")["sex"]["values"] == {"0": "M", "1": "F"}


def test_ages_ten_years_apart_are_brought_together(inferred):
    def aged(year):
        return NAMES | {"age": lambda person: year - person["born"].year}

    assert columns(inferred(aged(2010), aged(2020)), "b")["age"] == {"sql": '"age" - 10'}
    assert columns(inferred(aged(2010), aged(2010)), "b")["age"] == "age"


@pytest.mark.parametrize("headers", [("dd", "mm", "yyyy"), ("u", "v", "w")])
def test_a_date_in_three_columns_is_one_attribute(inferred, headers):
    parts = dict(zip(headers, ("{born.day}", "{born.month}", "{born.year}"), strict=True))
    found = inferred(NAMES | {"dob": "{born}"}, NAMES | parts)
    assert ("dob", "+".join(reversed(headers))) in pairs(found)


def test_a_year_meets_a_date(inferred):
    found = inferred(NAMES | {"dob": "{born}"}, NAMES | {"birth_year": "{born.year}"})
    assert ("dob", "birth_year") in pairs(found)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("%d/%m/%Y", "%d-%m-%Y"),
        ("%m/%d/%Y", "%m-%d-%Y"),
        ("%d.%m.%y", "%d-%m-%y"),
        ("%Y/%m/%d %H:%M", "%Y-%m-%d"),
        ("%Y%m%d", "%Y%m%d"),
        ("%d%m%Y", "%d%m%Y"),
        ("%-d%m%Y", "%d%m%Y"),
        ("%d %b %Y", "%d-%B-%Y"),
        ("%d%b%Y", "%d%B%Y"),
        ("%A, %B %-dth, %Y", "%B-%d-%Y"),
        ("%-d de %B de %Y", "%d-%B-%Y"),
        ("%B %d, %Y", "%B-%d-%Y"),
    ],
)
def test_date_formats(inferred, written, read):
    found = inferred(NAMES | {"born": lambda person: person["born"].strftime(written)})
    assert columns(found)["born"]["format"] == read


def test_day_and_month_that_cannot_be_told_apart_need_a_format(inferred):
    early = [person for person in PEOPLE if person["born"].day <= 12]
    layout = NAMES | {"born": "{born:%m/%d/%Y}"}
    with pytest.raises(Refusal, match=r"a\.csv, column born: .*--date-format %d/%m/%Y"):
        inferred(layout, people=early)
    found = inferred(layout, people=early, date_formats=["%m/%d/%Y"])
    assert columns(found)["born"]["format"] == "%m-%d-%Y"


def days_since(*start):
    return lambda person: (person["born"] - datetime.date(*start)).days


@pytest.mark.parametrize("header", ["dob", "q7"])
def test_a_spreadsheets_day_numbers_meet_dates(inferred, header):
    found = inferred(HOME | {"dob": "{born}"}, HOME | {header: days_since(1899, 12, 30)})
    assert columns(found, "b")["dob"]["format"] == "spreadsheet"


def test_days_from_another_start_are_left_out(inferred):
    found = inferred(HOME | {"dob": "{born}"}, HOME | {"dob": days_since(1904, 1, 1)})
    assert "(agrees only by chance): dob" in describe(found)


def test_a_column_in_both_orders_needs_a_format(inferred):
    def either(person):
        return person["born"].strftime("%d/%m/%Y" if person["row"] % 2 else "%m/%d/%Y")

    with pytest.raises(Refusal, match="cannot be told apart"):
        inferred(NAMES | {"born": either})


@pytest.mark.parametrize(
    "key", [{"": "{row}"}, {"n": "P{row:05}"}, {"id": "{card}"}, {"rec_id": "rec-{card}-org"}]
)
def test_row_numbers_and_record_ids_are_never_evidence(inferred, key):
    assert set(inferred(key | NAMES, key | NAMES).attributes) == set(NAMES)


def test_a_number_that_both_files_hold_is_evidence_and_not_the_id(inferred):
    found = inferred({"card": "{card}"} | NAMES, {"card_no": "{card}"} | NAMES)
    assert ("card", "card_no") in pairs(found)
    assert [source.id for source in found.sources] == [None, None]


def test_a_project_that_is_kept_takes_such_a_number_for_the_id_too(inferred):
    found = inferred({"card": "{card}"} | NAMES, NAMES | {"card_no": "{card}"}, lasting=True)
    assert ("card", "card_no") in pairs(found)
    assert [source.id for source in found.sources] == ["card", "card_no"]


def test_ids(inferred):
    assert inferred(NAMES | {"ID": "{row}"}).sources[0].id == "ID"
    assert inferred({"member_id": "{card}"} | NAMES).sources[0].id == "member_id"
    assert inferred(NAMES | {"card": "{card}"}, ids=["Card"]).sources[0].id == "card"
    with pytest.raises(Refusal, match="no column 'card'"):
        inferred(NAMES, ids=["card"])


def test_faulty_ids_are_refused_unless_ignored(inferred):
    layout = NAMES | {"id": lambda person: min(person["row"] - 1, 297) or ""}
    with pytest.raises(Refusal, match=r"column id: .* 1 rows have none and 2 repeat"):
        inferred(layout)
    assert inferred(layout, ignore=["id"]).sources[0].id is None


def test_a_stated_format_does_not_overrule_a_clear_column(inferred):
    found = inferred(NAMES | {"born": "{born:%m/%d/%Y}"}, date_formats=["%d/%m/%Y"])
    assert columns(found)["born"]["format"] == "%m-%d-%Y"


def test_what_is_left_out_is_said(inferred):
    extra = {"copy": "{family}", "year": "2020", "blank": "", "essay": "{town} " * 99, "x": "{sex}"}
    found = inferred(NAMES | extra, ignore=["x"])
    assert set(found.attributes) == set(NAMES)
    for reason in ("(repeats surname): copy", "throughout): year", "(empty): blank", "request): x"):
        assert reason in describe(found)
    assert PEOPLE[0]["family"] not in describe(found)


def test_a_column_that_is_constant_in_one_file_only_is_compared(inferred):
    mixed = {"country": lambda person: "FR" if person["row"] % 9 else "BE", "year": "2020"}
    found = inferred(NAMES | {"country": "FR", "year": "2020"}, NAMES | mixed)
    assert set(found.attributes) == {*NAMES, "country"}


@pytest.mark.parametrize("placeholder", ["NA", "0000-00-00", "99/99/9999"])
def test_placeholders_do_not_hide_a_type(inferred, placeholder):
    found = inferred(NAMES | {"born": lambda p: placeholder if p["row"] % 3 else p["born"]})
    assert kinds(found)["born"] == "date"
    assert "missing" not in found.content["sources"]["a"]


def test_a_wide_file_keeps_the_columns_that_describe_the_person(inferred):
    answers = {f"q{i}": (lambda p, i=i: p["card"] % (50 + i)) for i in range(40)}
    found = inferred(*[answers | NAMES | {"sex": "{sex}"}] * 2)
    assert len(found.attributes) == MAX_ATTRIBUTES
    assert {"first", "surname", "sex"} < set(found.attributes)


@pytest.mark.parametrize("files", [1, 2])
def test_a_wide_file_loses_the_columns_that_agree_by_chance(inferred, files):
    rng = random.Random(1)
    layout = NAMES | {"q": "{area}"} | {f"q{i}": lambda _: rng.randrange(40) for i in range(15)}
    found = inferred(*[layout] * files, people=PEOPLE * (3 - files))
    assert set(found.attributes) == {"first", "surname", "q"}


def test_files_with_nothing_to_compare_are_refused(inferred):
    with pytest.raises(Refusal, match="nothing to compare"):
        inferred({"id": "{row}", "town": "{town}"}, {"id": "{row}", "born": "{born}"})


def test_the_project_file_says_what_was_inferred(inferred, tmp_path):
    odd = {'Nom "complet" \\ ü': "{given} {town} {family}", "Дата": "{born}", "x": "{row}"}
    found = inferred(odd, odd)
    written = tomllib.loads(project_file(found, tmp_path))
    for name, source in written["sources"].items():
        assert source["file"] == f"{name}.csv"
        source["file"] = str(tmp_path / source["file"])
    assert written == found.content


def test_csv_and_parquet_of_the_same_records_are_measured_alike(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlmpi.infer.columns._SAMPLE_ROWS", 100)
    # A data frame holds whole numbers as floats once one is missing.
    rows = [
        each
        | {"town": f" {each['town']}", "area": float(each["area"]) if each["row"] % 9 else None}
        for each in PEOPLE
    ]
    table = pyarrow.Table.from_pylist(rows)
    pyarrow.csv.write_csv(table, tmp_path / "a.csv")
    pyarrow.parquet.write_table(table.take(list(range(len(rows)))[::-1]), tmp_path / "a.parquet")
    text, typed = (infer([tmp_path / name]) for name in ("a.csv", "a.parquet"))
    assert text.sources[0].profile.columns == typed.sources[0].profile.columns
    assert text.content["attributes"] == typed.content["attributes"]


def test_long_text_is_cut_alike_in_both_files_and_only_beside_names(inferred):
    short, long = ({"note": "{town} {card} " * n} for n in (7, 20))
    both = inferred(NAMES | short, NAMES | long)
    assert columns(both)["note"] == columns(both, "b")["note"] == {"sql": 'left("note", 100)'}
    assert "note, up to 100 characters" in describe(both)
    assert columns(inferred(NAMES | short))["note"] == "note"
    assert columns(inferred(long))["note"] == "note"


@pytest.mark.parametrize(
    ("header", "role"),
    [
        *(("passport", "person_number"), ("cpf", "person_number"), ("cohort", None)),
        *(("ethnicity", None), ("vaccination_date", "date"), ("Geburtsort", "place")),
        *(("dateofbirth", "date"), ("Nom de famille", "surname"), ("Фамилия", "surname")),
        *(
            ("CódigoPostal", "postcode"),
            ("adresse postale", "address"),
            ("FIRSTNAME", "given_name"),
        ),
        *(("street_number", "house_number"), ("Firmenname", "organisation"), ("rec_id", "record")),
        *(("Telefonnummer", "phone"), ("Huisnummer", "house_number"), ("recordnumber", "record")),
        *(("patient_id", "code"), ("Kundennummer", "code"), ("source_id", "record")),
    ],
)
def test_headers_are_read_by_whole_words(header, role):
    assert meaning(header).role == role


@pytest.mark.parametrize(
    ("left", "right", "value"),
    [
        ("middle_name", "mother_middle_name", "{given}x"),
        ("nome do pai", "nome da mãe", "{given}x"),
        ("zipcode", "employer_zipcode", "{area}"),
        ("street_number", "ssn", "{area}"),
        ("dob", "visit_date", "{born}"),
        ("Geburtsdatum", "Impfdatum", "{born}"),
        ("Wohnort", "Geburtsort", "{town}x"),
    ],
)
def test_columns_are_never_paired_against_their_headers(inferred, left, right, value):
    found = inferred(HOME | {left: value}, HOME | {right: value})
    assert pairs(found) == {(name, name) for name in HOME}


def anothers(cell):
    """The same values as `cell` gives, each in the row of another person."""
    return lambda person: cell.format_map(PEOPLE[person["row"] - 2])


@pytest.mark.parametrize("cell", ["{born}", "{area}"])
@pytest.mark.parametrize("header", ["p", "q"])
def test_a_pairing_that_plain_links_do_not_bear_out_is_dropped(inferred, cell, header):
    found = inferred(HOME | {"p": cell}, HOME | {header: anothers(cell)})
    assert pairs(found) == {(name, name) for name in HOME}


def test_a_name_under_an_unknown_word_must_be_borne_out(inferred):
    others = {"surname": "{family}", "town": "{town}", "card": "{card}", "dob": "{born}"}
    left = others | {"first_name": "{given}"}
    for cell, holds in (("{given}", True), (anothers("{given}"), False)):
        found = inferred(left, others | {"guarantor_first_name": cell})
        assert ("first_name" in found.attributes) == holds


def test_plain_links_choose_between_columns_that_are_alike(inferred):
    left = HOME | {"p": "{area}", "q": anothers("{area}")}
    found = inferred(left, HOME | {"r": anothers("{area}"), "s": "{area}"})
    assert pairs(found) > {("p", "s"), ("q", "r")}


def test_relatives_in_files_with_nobody_in_common_do_not_refute_a_name(inferred):
    relative = HOME | {"first": anothers("{given}"), "dob": anothers("{born}")}
    assert {"first", "dob"} < set(inferred(HOME | {"dob": "{born}"}, relative).attributes)


@pytest.mark.parametrize(
    ("cell", "kind"),
    [
        ("{given}.{family}@example.org", "email"),
        ("+351 {card}", "phone"),
        ("{area}-{born.year}", "postcode"),
        ("{town}straße {born.day}", "address"),
        ("{family} {town} GmbH", "organisation"),
        ("38.{card}, -9.{area}", "coordinates"),
    ],
)
def test_a_type_shows_in_the_values(inferred, cell, kind):
    assert kinds(inferred(NAMES | {"q": cell}))["q"] == kind


@pytest.mark.parametrize(
    "point",
    [
        *("38.{card}, -9.{area}", "[-9.{area}, 38.{card}]", "POINT(-9.{area} 38.{card})"),
        *("38,{card}; -9,{area}", "38.{card}°N 9.{area}°W"),
    ],
)
def test_a_latitude_and_a_longitude_meet_a_point(inferred, point):
    found = inferred(NAMES | {"lat": "38.{card}", "lng": "-9.{area}"}, NAMES | {"where": point})
    assert ("lat+lng", "where") in pairs(found)
    assert found.attributes["coordinates"].borne_out


@pytest.mark.parametrize(
    ("left", "right", "paired"),
    [
        ({"phone": "{card}"}, {"xq": "34{card}"}, "xq"),
        ({"phone": "{card}"}, {"tel": "{card} x12"}, "tel"),
        ({"phone": "{card}"}, {"tel": "21{area}99", "mobile": "{card}"}, "tel+mobile"),
        ({"zip": "{area}"}, {"zip": "{area}{born.year}"}, "zip"),
        ({"zip": "{area}"}, {"plz": "D-{area}"}, "plz"),
        ({"dob": "{born}"}, {"dob": "{born:%d%b%y}"}, "dob"),
        ({"dob": "{born}"}, {"q": "{born:%a %b %d 00:00:00 UTC %Y}"}, "q"),
        ({"dob": "{born}"}, {"age": lambda p: f"{2021 - p['born'].year} Jahre"}, "age"),
        (
            {"address": "{born.day} {town} Road, {area} {family}"},
            {
                "street": "{town} Road",
                "house_no": "{born.day}",
                "zip": "{area}",
                "city": "{family}",
            },
            "street+house_no+zip+city",
        ),
        (
            {"address": "{born.day} {town} Road"},
            {"street": "{town} Road", "house_no": "{born.day}", "zip": "{area}"},
            "street+house_no",
        ),
    ],
)
def test_one_thing_in_two_spellings_is_borne_out(inferred, left, right, paired):
    others = NAMES | {"q2": "{town}z"}
    found = inferred(others | left, others | right)
    held = replace(found, attributes={n: m for n, m in found.attributes.items() if m.borne_out})
    assert (*left, paired) in pairs(held)


def test_a_japanese_full_name_meets_its_parts(inferred):
    def written(word):
        return "".join(chr(0x4E00 + ord(letter)) for letter in word[:4:2] + word[-1])

    people = [each | {key: written(each[key]) for key in ("given", "family")} for each in PEOPLE]
    found = inferred(NAMES, {"氏名": "{family}\u3000{given}"}, people=people)
    assert [columns(found, "b")[name]["part"] for name in NAMES] == ["given", "family"]


@pytest.mark.parametrize("third", ["{family} {town} Ltd", "{given}'s {town}", "{town}"])
def test_company_names_are_not_split(inferred, third):
    def firm(person):
        return ("{family} {town}" if person["row"] % 3 else third).format_map(person)

    assert kinds(inferred({"name": firm}, {"name": firm})) == {"name": "organisation"}


@pytest.mark.parametrize("mark", [";", "\n", " or ", "/", ","])
def test_a_cell_may_hold_a_list(inferred, mark):
    found = inferred(NAMES | {"tel": "{card}" + mark + "21{area}99"}, NAMES | {"phone": "{card}"})
    expected = {"type": "phone", "separator": sorted({";", mark})}
    assert found.content["attributes"]["tel"] == expected


@pytest.mark.parametrize("suffix", [{"suffix": "{s}"}, {"surname": "{family} {s}"}])
def test_a_generation_is_found_in_its_column_or_in_a_name(inferred, suffix):
    people = [each | {"s": ("Jr.", "Sr", *[""] * 8)[each["row"] % 10]} for each in PEOPLE]
    assert columns(inferred(NAMES | suffix, people=people))["generation"] == next(iter(suffix))


def test_a_lone_suffix_counts_only_where_no_birth_date_does(inferred):
    people = [each | {"s": "Filho" * (each["row"] % 10 == 0)} for each in PEOPLE]
    layout = NAMES | {"surname": "{family} {s}"}
    assert "junior" in inferred(layout, people=people).attributes
    assert "junior" not in inferred(layout | {"dob": "{born}"}, people=people).attributes


@pytest.mark.parametrize(
    ("language", "expected"),
    [("hr", "%d-%B-%Y (hr)"), ("pl", "%d-%B-%Y"), ("lt", "%Y-%B-%d"), ("lv", "%Y-%d-%B")],
)
def test_a_column_shows_the_language_of_its_months(inferred, language, expected):
    found = inferred(NAMES | {"dob": lambda person: format_date(person["born"], "long", language)})
    assert columns(found)["dob"]["format"] == expected


@pytest.mark.parametrize(
    ("header", "value", "is_id"),
    [("ref", "{row}", True), ("Case No", "K{card}", True), ("row_no", "{row}", False)],
)
def test_a_reference_is_the_id_wherever_it_stands(inferred, header, value, is_id):
    assert inferred(NAMES | {header: value}).sources[0].id == (header if is_id else None)


@pytest.mark.parametrize(("word", "of_things"), [("Airport", True), ("Singh", False)])
def test_names_that_share_a_stock_word_are_of_things(inferred, word, of_things):
    def name(person):
        return f"{person['town']} {word if person['row'] % 2 else person['family']}"

    assert (kinds(inferred({"name": name})) == {"name": "organisation"}) == of_things


def test_a_text_with_a_date_in_it_is_no_date(inferred):
    assert kinds(inferred({"entry": "{given} {family} {born} {town}"})) == {"entry": "text"}


@pytest.mark.parametrize(("others", "expected"), [(True, ["Tyttö"]), (False, None)])
def test_a_name_that_only_one_years_babies_have_is_missing(inferred, others, expected):
    babies = [
        each | {"born": datetime.date(2023, 1, 1) + datetime.timedelta(each["row"])}
        for each in PEOPLE
    ]
    people = [each | {"given": "Tyttö"} for each in babies[:40]] + (PEOPLE if others else babies)[
        40:
    ]
    found = inferred(NAMES | {"dob": "{born:%d.%m.%Y}"}, people=people)
    assert found.content["attributes"]["first"].get("missing") == expected


@pytest.mark.parametrize(
    ("handle", "alone"),
    [("x.{family}@{town}.org", True), ("{given}{area}", True), ("{town}{card}@example.org", False)],
)
def test_a_handle_made_of_the_name_loses_its_loose_levels(inferred, handle, alone):
    settings = inferred(NAMES | {"login": handle}).content["attributes"]["login"]
    assert (settings["compare"] == ["equal"]) == alone


def test_a_list_of_states_is_recoded(inferred):
    states = sorted({person["family"] for person in PEOPLE})[:40]
    people = [each | {"n": each["row"] % 40, "state": states[each["row"] % 40]} for each in PEOPLE]
    found = inferred(HOME | {"state": "{state}"}, HOME | {"state": "S{n}"}, people=people)
    assert columns(found, "b")["state"]["values"] == {f"S{n}": s for n, s in enumerate(states)}


def test_email_addresses_pair_whatever_their_headers_seem_to_say(inferred):
    mail = "{given}{card}@example.org"
    assert ("E-Post", "courriel") in pairs(inferred({"E-Post": mail}, {"courriel": mail}))


def test_a_column_that_spells_out_others_is_left_out(inferred):
    found = inferred(NAMES | {"full name": "{given} {family}"})
    assert set(found.attributes) == set(NAMES)


@pytest.mark.parametrize(
    ("dated", "formula"),
    [
        ({}, '2021 - TRY_CAST("age" AS INTEGER)'),
        ({"seen": lambda p: datetime.date(2021 + p["row"] % 30, 5, 14)}, '"seen"'),
    ],
)
def test_an_age_meets_a_birth_date(inferred, dated, formula):
    def age(person):
        return 2021 + person["row"] % 30 * bool(dated) - person["born"].year

    found = inferred(HOME | {"dob": "{born}"}, HOME | dated | {"age": age})
    assert formula in columns(found, "b")["birth_year"]["sql"]


def test_things_are_compared_by_their_letters_and_their_prices(inferred):
    layout = {"title": "{town} {family} {card}"}
    layout["price"] = lambda person: f"${person['card'] % 5000:,}.00"
    found = inferred(layout, layout)
    assert "similar:0.5" in found.content["attributes"]["title"]["compare"]
    assert kinds(found)["price"] == "number"


@pytest.mark.parametrize(
    "layout",
    [
        {
            "title": "{given} in {town}",
            "author_first_name": "{given}",
            "author_surname": "{family}",
        },
        {"song_name": "{given} in {town}", "artist_name": "{given} {family}"},
        {"name": "{family}", "position": lambda p: f"{p['row'] / 97:.4f}, {p['row'] / 89:.4f}"},
    ],
    ids=["books", "songs", "places"],
)
def test_the_names_of_things_are_not_those_of_people(inferred, layout):
    found = kinds(inferred(layout))
    assert len(found) == len(layout)
    assert "name" not in found.values()


def test_a_contact_is_a_person_where_the_records_name_no_other(inferred):
    layout = {"Contact": "{given} {family}", "town": "{town}"}
    assert kinds(inferred(layout))["last_name"] == "name"
    assert kinds(inferred(NAMES | layout | {"Contact": "{town} {town}"})).get("contact") != "name"


def test_a_title_stays_where_no_two_works_have_the_same(inferred):
    album = {"artist": "{given} {family}", "album": "{town} {area}", "code": "{card}"}
    found = inferred(
        album | {"title": "{given} in {town}"}, album | {"title": anothers("{given} in {town}")}
    )
    assert "title" in found.attributes
