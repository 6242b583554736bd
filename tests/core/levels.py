"""Pairs of values and the level at which they compare, on every engine: attribute, cases."""

ALIASES = {"file": "aliases.parquet", "table": "aliases", "columns": ["one", "other"]}
CASES = {
    "nicknames": (
        {"type": "name", "nicknames": True},
        [
            ("Bob", "Robert", "nickname"),
            ("Peggy", "Margaret", "nickname"),
            ("Betty", "Liz", "nickname"),
            ("Pepe", "José", "nickname"),
            ("Саша", "Aleksandr", "nickname"),
            ("Bob", "Margaret", "differs"),
            ("J.", "John", "initial"),
            ("John Robert", "J R", "initial"),
            ("John R", "John Robert", "initial"),
            ("K", "John", "differs"),
        ],
    ),
    "lists": (
        {"type": "email", "separator": ","},
        [
            ("a@example.org, bea@example.org", "bea@example.org", "overlap"),
            ("a@example.org, bea@example.org", "bea@example.org;a@example.org", "equal"),
            ("a@example.org, bea@example.org", "carl@example.net", "differs"),
            ("ana.silva@example.org", "anasilva@example.net", "mailbox"),
        ],
    ),
    "days": (
        {"type": "date", "compare": ["days_apart:1", "days_apart:7"]},
        [
            ("1980-03-01", "1980-02-29", "days_apart:1"),
            ("1980-03-01", "1980-02-28", "days_apart:7"),
            ("1900-03-01", "1900-02-28", "days_apart:1"),
            ("1999-12-31", "2000-01-01", "days_apart:1"),
            ("1980-04-25", "1980-05-03", "differs"),
        ],
    ),
    # The distances are 20 m, 190 m, 22 m across the date line, 4.3 km and 274 km.
    "points": (
        "coordinates",
        [
            ("38.7223, -9.1393", "38.72248, -9.1393", "metres:50"),
            ("70, 25", "70, 25.005", "metres:250"),
            ("-16.5, 179.9999", "-16.5, -179.9999", "metres:50"),
            ("38.7223, -9.1393", "38.7223, -9.1893", "metres:5000"),
            ("38.7223, -9.1393", "41.1579, -8.6291", "differs"),
        ],
    ),
    "postcodes": (
        "postcode",
        [("02139", "02139-4307", "prefix:4+starts"), ("02139-1111", "02139-4307", "prefix:5")],
    ),
    "addresses": (
        "address",
        [
            ("12 Mill Road", "12 Mil Rd", "digits+jaro_winkler:0.9"),
            ("12 Mill Road", "Mill Road 12", "digits+street"),
            ("12 Mill Road", "98 Mill Rd", "street"),
            ("12 Mill Road", "12 Abbey Street", "differs"),
        ],
    ),
    "sounds": (
        {"type": "name", "compare": ["nysiis", "metaphone"]},
        [("Macintosh", "McIntosh", "nysiis"), ("Wright", "Rite", "metaphone")],
    ),
    "listed": (
        {"type": "name", "similar": {"alias": ALIASES}, "compare": []},
        [
            ("Müller", "Miller", "alias"),
            ("Miller", "Muller", "alias"),
            ("Mill", "Miller", "differs"),
        ],
    ),
    "hashes": (
        {"type": "hashed", "stands_for": "name", "compare": ["hash:1"]},
        [("A1 B2", "A1 B2", "equal"), ("A1 B2", "C3 B2", "hash:1"), ("A1 B2", "C3 D4", "differs")],
    ),
    "conditions": (
        {"type": "name", "conditions": {"ends": "instr(l, r) > 1"}, "compare": []},
        [("Annabel", "Bel", "ends"), ("英", "秀英", "ends"), ("Ann", "Annabel", "differs")],
    ),
}
