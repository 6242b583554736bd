"""Spellings and their clean values, which every engine must give: attribute, column, cases."""

DAY = "1980-02-03"


def alike(value, *spellings):
    return dict.fromkeys(spellings, value)


def unchanged(*spellings):
    return {each: each for each in spellings}


CASES = {
    "signs": (
        "category",
        {},
        unchanged("A+", "A-", "A", "<18", ">18", "18", "-1", "1", "1 10", "+", "65+", "<=5")
        | {"A*": "A*", "c #": "C#", "*": None}
        | {"a −": "A-", "< 18": "<18", "≤5": "<=5", "18-24": "18 24", "Não-sei": "NAO SEI"},
    ),
    "codes": (
        "code",
        {},
        unchanged("1.10", "11.0", "110", "2.1.3", "-1", "AB+", "AB-", "<18", "250.1", "25.01")
        | alike("1000001", "1000-001", "1000 001", "1000.001", "1000001")
        | {"1,10": "1.10", "-100": "-100"}
        | {"12.345.678": "12345678", "e11.9": "E119", "1000-": "1000", "000-00-0000": None},
    ),
    "month_names": (
        "date",
        {"format": ["%d %B %Y", "%B %d, %Y", "%d%b%y"]},
        alike(DAY, "03-fev-1980", "3. Februar 1980", "3rd February 1980", "3 de febrero de 1980")
        | alike(DAY, "Sunday, February 3, 1980", "dimanche 3 févr. 1980", "3 февраля 1980 г.")
        | alike(DAY, "the 3rd of Feb 1980", "Feb 3rd, 1980", "03FEB80", "3 lutego 1980")
        | alike(DAY, "3 II 1980", "Sun Feb 03 00:00:00 GMT 1980")
        | {"9.IX.1980": "1980-09-09", "1 X 1980": "1980-10-01", "4 V 1980": "1980-05-04"}
        | {"1er août 1999": "1999-08-01", "3 de dez de 1980": "1980-12-03"}
        | alike(None, "30 February 1980", "3 Smarch 1980"),
    ),
    "baltic_dates": (
        "date",
        {"format": ["%Y %d %B", "%Y %B %d"]},
        alike(DAY, "1980 m. vasario 3 d.", "1980. gada 3. februāris", "1980. február 3."),
    ),
    "croatian_dates": (
        "date",
        {"format": "%d %B %Y (hr)"},
        {"3. veljače 1980.": DAY, "3. listopada 1980.": "1980-10-03", "3. srp 1980": "1980-07-03"},
    ),
    "either_order": (
        "date",
        {"format": ["%d/%m/%Y", "%m/%d/%Y"]},
        {"3/2/1980": DAY, "2/13/1980": "1980-02-13", "Sun 03/02/1980": DAY},
    ),
    "partial_dates": (
        "date",
        {"format": ["%Y-%m-%d", "%B %Y", "%Y"], "partial": True},
        alike("1841-00-00", "1841----", "1841", "1841-00-00", "1841--", "1841-XX-XX", "abt 1841")
        | alike("1841-03-00", "1841-03--", "1841-3", "March 1841", "1841-03-??", "1841-03-UN")
        | {"1841--07": "1841-00-07", "-03-07": "0000-03-07", "1841-02-30": "1841-02-30"},
    ),
    "day_numbers": (
        "date",
        {"format": "spreadsheet"},
        alike(DAY, "29254", "29254.75", DAY) | {"61": "1900-03-01", "0": None},
    ),
    "instants": (
        "date",
        {},
        alike(DAY, "1980-02-02T23:00:00Z", "1980-02-02 18:30:00+00", "1980-02-03T05:00:00.000Z")
        | alike(DAY, "1980-02-03T00:00:00+09:00", "1980-02-03T12:00:00Z", "1980-02-03 23:00:00")
        | {"1980-02-03T21:47:10Z": DAY, "1979-12-31T22:00:00+00:00": "1980-01-01"},
    ),
    "default_dates": (
        "date",
        {"format": "%d/%m/%Y"},
        alike(None, "01/01/1900", "1900-01-01", "00/00/0000", "9999-12-31", "31/12/9999", "NULL")
        | {"02/01/1900": "1900-01-02"},
    ),
    "given": (
        "name",
        {"part": "given"},
        {"Dr. Rui Costa Jr": "RUI", "王秀英": "秀英", "欧阳明": "明", "김 민준": "민준"}
        | {"山田太郎": "太郎", "佐々木\u3000さくら": "さくら", "John Doe": None, "Baby Girl": None},
    ),
    "family": (
        "name",
        {"part": "family"},
        {"Mr Rui Costa III": "COSTA", "Rui Costa Neto": "COSTA", "Rui Neto": "NETO", "王伟": "王"}
        | {"欧阳明": "欧阳", "김민준": "김", "남궁민수": "남궁", "Not known": None},
    ),
    "generation": (
        "generation",
        {},
        alike("JR", "Jr.", "Rui Costa Filho", "Smith II", "junior")
        | {"Al Smith, Sr": "SR", "Baby Girl B Smith": "B", "Twin 1": "A", "Rui Costa Neto": "III"}
        | alike("B", "Babygirl-B", "Zwilling II", "RN 2 de Ana", "BG B", "Niña B", "Neonato 2")
        | {"Meier sen.": "SR", "Dumas fils": "JR", "Amartya Sen": None, "Tallboy B": None}
        | alike(None, "Sr Juan Ruiz", "Junior Costa", "Ana B Silva", "Eva", "Rui", "Al", "Bo"),
    ),
    "model_number": (
        "model_number",
        {},
        alike("6702B", "Phone 58 GHz KX-TG6702B", "kxtg6702b phone", "24 inch, 6702-b", "6702B")
        | {
            "TV 32 inch": "32",
            "Ward 2": "2",
            "2 cups": None,
            "12A345": "12A345",
            "Plain kettle": None,
        },
    ),
    "junior": (
        "junior",
        {},
        alike("JR", "Rui Costa Filho", "Rui Costa Neto", "Al Smith, Jr.", "JR")
        | alike("SR", "Rui Costa", "Al Smith Sr", "Junior Costa", "SR"),
    ),
    "newborns": (
        "name",
        {},
        alike(None, "Bébé Fille A", "Neonata", "Mädchen 2", "Recém-nascido de Ana", "Hija de Eva")
        | {"Nina": "NINA", "Fillmore": "FILLMORE"},
    ),
    "phone": (
        "phone",
        {},
        alike("2125550147", "(212) 555-0147", "+1 212 555 0147", "1-212-555-0147 ext. 12")
        | alike("2079460958", "020 7946 0958", "+44 (0)20 7946 0958", "0044 20 7946 0958")
        | {"+351 912 345 670": "912345670", "912345670.0": "912345670"}
        | alike(None, "000-000-0000", "9999999999", "123-456-7890", "12"),
    ),
    "email": (
        "email",
        {},
        alike("ANA.S@EXAMPLE.ORG", "Ana <ana.s@example.org>", "mailto:Ana.S+x@example.org")
        | {'["o\'neil@example.org"]': "O'NEIL@EXAMPLE.ORG", "['al@example.org']": "AL@EXAMPLE.ORG"}
        | {"ana_s@example.org": "ANA_S@EXAMPLE.ORG", "noemail@example.org": None, "ana": None},
    ),
    "address": (
        "address",
        {},
        alike("12 N MAIN ST", "12 North Main Street", "12 N. Main St.")
        | alike("HAUPTSTR 5", "Hauptstraße 5", "Haupt-Str. 5")
        | alike(None, "No fixed abode", "Não informado", "keine Angabe", "non renseignée")
        | {"No Name Road": "NO NAME RD"},
    ),
    "postcode": (
        "postcode",
        {},
        {"sw1a 1aa": "SW1A1AA", "02139-4307": "021394307", "00000": None, "D-10115": "10115"},
    ),
    "organisation": (
        "organisation",
        {},
        alike("SMITH SONS", "Smith & Sons, Inc.", "The Smith and Sons Co. Ltd", "SMITH SONS L.L.C.")
        | alike("ROSA", "Rosa, Sociedad Anónima", "SARL Rosa", "ООО «Роса»")
        | {"Müller GmbH & Co. KG": "MULLER", "Limited": "LIMITED", "Visa S.A.": "VISA"},
    ),
    "coordinates": (
        "coordinates",
        {},
        alike("38.7 -9.13934", "38.70, -9.139345", "(+38.7;-9.13934)")
        | alike("38.7 -9.13934", "POINT(-9.13934 38.7)", "38.7° N, 9.13934° W", "N38.7 W009.13934")
        | alike("-33.85833 151.20833", "33°51'30\"S 151°12'30.0\"E", "S 33° 51.5' E 151° 12.5'")
        | {"0°30'S 0°0'36\"W": "-0.5 -0.01", "10 181": None, "north west": None}
        | {"10.0 100": "10 100", "0.0, 0.0": None, "91 10": None},
    ),
    "text": ("text", {}, {"Vol. 2, l'été": "VOL 2 LETE", "n/a": None}),
    "number": ("number", {}, {"07.0": "7", "-1 234.50": "-1234.5", "seven": None}),
    "age": (
        "age",
        {},
        {
            "41": "41",
            "07.5": "7",
            "0": "0",
            "3 años": "3",
            "6 months": None,
            "30 years": "30",
            "999": None,
        },
    ),
    "age_on": (
        "age",
        {"format": "%d/%m/%Y", "age_on": "2021-04-18"},
        {"18/04/1980": "41", "19/04/1980": "40", "1/1/2021": "0", "19/04/2021": None},
    ),
    "lists": (
        {"type": "phone", "separator": ["|", ","]},
        {},
        alike("2125550147;4155550199", "415 555 0199; 212-555-0147", "2125550147|4155550199,")
        | alike("2125550147", "2125550147", "n/a; 2125550147; +1 2125550147")
        | {"0000000000;": None},
    ),
}
