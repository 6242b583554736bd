import csv
import datetime
import gzip
import io

import duckdb
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sqlmpi.errors import Refusal
from sqlmpi.files.layout import sniff
from sqlmpi.files.statements import statement

NAMES = ("id", "name", "born", "town")
RECORDS = [
    ("007", "Šárka O’Neil", "1970-01-31", "Évora"),
    ("008", "Reis, Inês", None, "Porto"),
    ("009", 'Joe "Red" Hill', "1982-12-01", None),
]


def as_text(rows=(NAMES, *RECORDS), **dialect):
    out = io.StringIO()
    csv.writer(out, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return out.getvalue()


def read(path, content=None, row_number=None, **options):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    layout = sniff(path, **options)
    rows = duckdb.sql(statement("files/records.sql", layout=layout, row_number=row_number))
    assert len(rows) == layout.rows
    return layout, rows.fetchall()


CLEAN = as_text()
SAVED_AS = {
    "clean": CLEAN,
    "bom": CLEAN.encode("utf-8-sig"),
    "windows-1252": CLEAN.encode("cp1252"),
    "utf-16": as_text(delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "semicolons": as_text(delimiter=";"),
    "bars": as_text(delimiter="|"),
    "all quoted": as_text(quoting=csv.QUOTE_ALL),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n", 2),
    "no last line end": CLEAN.rstrip(),
    "title": "Members,,,\n,,,\n" + CLEAN,
    "export details": "# Exported: 2020-01-01\nBy,the office\n\n" + CLEAN,
    "group headings": "Person,Person,Birth,Birth\n" + CLEAN,
    "separator hint": "sep=;\n" + as_text(delimiter=";"),
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "lines of spaces": CLEAN.replace("\n", "\n  \n"),
    "spaces in header": CLEAN.replace("id,name", " id , name "),
    "short row": CLEAN.replace("1982-12-01,", "1982-12-01"),
    "extra separators": CLEAN.replace("Porto", "Porto,,"),
    "totals": CLEAN + "Total,,,3\n",
    "footnote": CLEAN + "\nSource: the parish register, 2020\n* provisional\n",
    "padded footnote": CLEAN + ",,,\nPrinted by the office,,,\n",
    "footnote of many parts": CLEAN + "Note: born, town, and so on, were copied, by hand\n",
    "units": CLEAN.replace("town\n", "town\n,,(yyyy-mm-dd),\n"),
    "formats": CLEAN.replace("town\n", "town\nnumber,text,YYYY-MM-DD,text\n"),
    "second header": CLEAN.replace("town\n", "town\nNummer,Nome,Geburtsdatum,Ville\n"),
    "repeated header": CLEAN.replace("009", "id,name,born,town\n009"),
    "units in words": CLEAN.replace("town\n", "town\nПоле,Текст,ДД.ММ.ГГГГ,\n"),
    "no unit": CLEAN.replace("town\n", "town\n,,-,\n"),
    "totals in German": CLEAN + "Summe,,,3\n",
    "count": CLEAN + "Anzahl,3,,\n",
    "closing words": CLEAN + "End Of Report\nVertraulich\n",
    "pages": "Members 2021\n"
    + CLEAN.replace("009", "Page 1 of 2\n\nMembers 2021\nid,name,born,town\n009").replace(
        "town\n", "town\n,,yyyy-mm-dd,\n"
    ),
    "two files in one": CLEAN.replace("009", "\ufeffID,Name,born,town\n009"),
    "code fence": f"```csv\n{CLEAN}```\n",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_form_gives_the_same_records(tmp_path, form):
    layout, rows = read(tmp_path / "a.csv", SAVED_AS[form])
    assert (layout.names, rows) == (NAMES, RECORDS)


def test_a_well_formed_file_is_read_in_place(tmp_path):
    assert not read(tmp_path / "a.csv", SAVED_AS["title"])[0].copied
    assert not read(tmp_path / "a.csv.gz", gzip.compress(CLEAN.encode()))[0].copied


@pytest.mark.parametrize(
    ("form", "note"),
    [
        ("title", "above the table: 2"),
        ("short row", "1, the first on line 4"),
        ("totals", "totals skipped: 1, the first on line 5"),
        ("footnote", "footnotes skipped: 2, the first on line 6"),
        ("repeated header", "headers skipped: 1, the first on line 4"),
        ("units", "under the header: 1"),
        ("windows-1252", "cp1252"),
        ("empty rows", "empty rows skipped: 4"),
    ],
)
def test_the_user_is_told(tmp_path, form, note):
    assert note in " ".join(read(tmp_path / "a.csv", SAVED_AS[form])[0].notes)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (CLEAN + "010,Silva, Ana,1990-01-01,Faro\n", "line 5: 5 values under 4"),
        (CLEAN + '010,"Ana,1990-01-01,Faro\n011,Rui,,\n', "line 5: a quotation mark"),
        (CLEAN + '010,Ana,1990-01-01,"Faro\n', "line 5: a quotation mark"),
        (CLEAN + '010,"Ana,1990-01-01,Faro', "line 5: a quotation mark"),
        (CLEAN.replace("007,", '007,"'), "line 2: a quotation mark"),
        ("id,name\n1,Иван Петров\n2,Мария Иванова\n".encode("cp1251"), "--encoding"),
        ("id,name\n1,Ana\n".encode("utf-16-le"), "--encoding"),
        ("id,name\n1," + "x" * 2_100_000, "longer than"),
        (",".join(f"c{i}" for i in range(1001)), "1,001 columns"),
        (b"PAR1 cut short", "not a whole Parquet"),
        (b"PK\x03\x04 cut short", "workbook"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_file_is_refused(tmp_path, content, message):
    with pytest.raises(Refusal, match=message):
        read(tmp_path / "a.csv", content)


def test_a_stated_encoding_is_used(tmp_path):
    content = "id,name\n1,Иван\n".encode("cp1251")
    assert read(tmp_path / "a.csv", content, encoding="windows-1251")[1] == [("1", "Иван")]


def test_an_accent_far_down_decides_the_encoding(tmp_path):
    content = "id,name\n" + "1,Ana Maria Costa\n" * 100_000 + "2,Inês\n"
    assert read(tmp_path / "a.csv", content.encode("cp1252"))[1][-1] == ("2", "Inês")


def test_a_file_without_a_header_keeps_its_first_record(tmp_path):
    layout, rows = read(tmp_path / "a.csv", as_text(RECORDS))
    assert (layout.names[0], rows) == ("column_1", RECORDS)


PEOPLE = [("Rui", "Costa"), ("Ana", "Reis"), ("Eva", "Lind"), ("Ana", "Berg"), ("Jon", "Moe")]


@pytest.mark.parametrize("header", [None, ("Vorname", "Nachname"), ("p", "q"), ("KUTSU", "SUKU")])
def test_a_first_row_of_names_is_a_record(tmp_path, header):
    layout, rows = read(tmp_path / "a.csv", as_text([header, *PEOPLE] if header else PEOPLE))
    assert (layout.names, rows) == (header or ("column_1", "column_2"), PEOPLE)


@pytest.mark.parametrize("first", [("Jean-Luc", "van der Berg", None), ("Ada", "Ek", "unbekannt")])
def test_an_unusual_first_record_is_kept(tmp_path, first):
    records = [first, *((*each, "1970" if first[2] else None) for each in PEOPLE)]
    assert read(tmp_path / "a.csv", as_text(records))[1] == records


def test_a_row_with_a_column_that_a_project_names_is_the_header(tmp_path):
    content = as_text([("Formal", "Short"), *PEOPLE])
    assert read(tmp_path / "a.csv", content)[0].rows == len(PEOPLE) + 1
    assert read(tmp_path / "a.csv", named=("formal",))[1] == PEOPLE


def test_unknown_words_above_values_that_recur_are_a_header(tmp_path):
    layout, _ = read(tmp_path / "a.csv", as_text([("Vardas", "Pavarde"), *PEOPLE * 2]))
    assert layout.names == ("Vardas", "Pavarde")


@pytest.mark.parametrize("last", ["Rui da Costa", "Maria Reis Lind Berg Moe", "Cher", "Moe, Jon"])
def test_a_sparse_last_record_is_no_footnote(tmp_path, last):
    records = [(" ".join(each), "1970", "Faro") for each in PEOPLE] + [(last, None, None)]
    assert read(tmp_path / "a.csv", as_text([NAMES[1:], *records]))[1] == records


def test_a_header_is_found_above_sparse_records(tmp_path):
    records = [(str(i), f"Ana{'a' * i}", None, None) for i in range(9)]
    layout, rows = read(tmp_path / "a.csv", "Sent by,the office,,\n" + as_text([NAMES, *records]))
    assert (layout.names, rows) == (NAMES, records)


def test_blank_and_repeated_names_are_made_distinct(tmp_path):
    layout, rows = read(tmp_path / "a.csv", as_text([("", "Name", "name", "town"), *RECORDS]))
    assert (layout.names, rows) == (("column_1", "Name", "name_2", "town"), RECORDS)


def test_whole_numbers_lose_the_point_that_a_data_frame_gave_them(tmp_path):
    content = "year,height,code\n" + "1970.0,1.0,1E5\n1.982e+03,1.5,2E7\n" * 5 + "NaN,,\n"
    _, rows = read(tmp_path / "a.csv", content)
    assert rows[-3:] == [("1970", "1.0", "1E5"), ("1982", "1.5", "2E7"), ("NaN", None, None)]


def test_a_file_name_is_not_a_pattern(tmp_path):
    (tmp_path / "a1'.csv").write_text("id,name\n1,Other\n")
    assert read(tmp_path / "a[1]'.csv", CLEAN)[1] == RECORDS


def test_row_numbers_count_records_only(tmp_path):
    _, rows = read(tmp_path / "a.csv", SAVED_AS["empty rows"], row_number="n")
    assert [row[:2] for row in rows] == [(1, "007"), (2, "008"), (3, "009")]


def test_a_workbook_gives_its_longest_sheet_as_text(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Cover"])
    sheet = book.create_sheet("People")
    for row in (["Members"], [], NAMES, ["007", "Ana", datetime.date(1970, 1, 31), 1200]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    layout, rows = read(tmp_path / "a.xlsx")
    assert (layout.names, rows) == (NAMES, [("007", "Ana", "1970-01-31", "1200")])
    assert "read sheet People, not Sheet" in layout.notes[0]
    assert read(tmp_path / "a.xlsx", sheet="Sheet")[0].names == ("Cover",)


CELLS = st.text('abé ,;|"\n\t=', max_size=8).map(str.strip)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    cells=st.lists(st.tuples(CELLS, CELLS, CELLS), min_size=1, max_size=6),
    separator=st.sampled_from(",;\t"),
    encoding=st.sampled_from(["utf-8", "utf-16"]),
)
def test_what_a_csv_writer_wrote_is_read_back(tmp_path_factory, cells, separator, encoding):
    records = [(str(i), *row) for i, row in enumerate(cells)]
    content = as_text([NAMES, *records], delimiter=separator).encode(encoding)
    _, rows = read(tmp_path_factory.mktemp("csv") / "a.csv", content)
    assert rows == [tuple(cell or None for cell in row) for row in records]
