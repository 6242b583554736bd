"""Awkward inputs: a census whose BDIC and AT have skewed keys, long text or 100 columns."""

import shutil
from pathlib import Path

import duckdb
from measure import PROJECT, UNTUNED, census

SOURCES = {"bdic": ("NIC", "DATA_NASC"), "at": ("NIF", "DT_NASCIMENTO")}  # the id and birth date
WIDTH = 100

# A tenth of the people are born on one day, and a third live at one postcode.
SKEWED = """s.* REPLACE (
    CASE WHEN hash({born}) % 10 = 0 THEN 19000101 ELSE {born} END AS {born},
    CASE WHEN hash(CP4) % 3 = 0 THEN '1000' ELSE CP4 END AS CP4,
    CASE WHEN hash(CP4) % 3 = 0 THEN '001' ELSE CP3 END AS CP3
)"""
# Forty words, or some 300 characters, from 20,000 whose frequencies follow Zipf's law. One word in
# twenty is the record's own, and the others are the person's.
NOTE = """array_to_string([
    translate(left(md5(CAST(word AS VARCHAR)), 4 + word % 7), '0123456789', 'hiklmnorst')
    FOR word IN [
        CAST(20000 ** (hash(
            CASE WHEN hash(t.id || i) % 20 = 0 THEN t.id ELSE '' || t.entity END || ' ' || i
        ) / 2 ** 64) AS INTEGER)
        FOR i IN range(40)
    ]
], ' ')"""


def answer(number: int) -> str:
    """One of 10 to 10,000 values. Every tenth answer is the person's, and the others are random."""
    owner = "t.id" if number % 10 else "t.entity"
    return f"CAST(hash({owner} || ' {number}') % {10 ** (1 + number % 4)} AS INTEGER)"


# The columns that each variant adds: name -> (the type to compare it as, if any; its SQL).
# AT has 14 of its own.
ADDED: dict[str, dict[str, tuple[str | None, str]]] = {
    "skewed keys": {},
    "long text": {"note": ("text", NOTE)},
    "100 columns": {f"q{n}": (None if n % 10 else "code", answer(n)) for n in range(14, WIDTH)},
}


def variant(shared: Path, work: Path, people: int, name: str) -> Path:
    """A folder of registers, with a sqlmpi.toml that compares what they add about the person."""
    data, added = census(shared, work, people, *UNTUNED), ADDED[name]
    folder = data.with_name(f"{data.name}_{name.replace(' ', '-')}")
    if not (folder / "complete").exists():
        shutil.copytree(data, folder, ignore=shutil.ignore_patterns("complete"), dirs_exist_ok=True)
        for source, (key, born) in SOURCES.items():
            file = f"{source}_2015.parquet"
            records = duckdb.read_parquet(str(data / file)).set_alias("s")
            truth = duckdb.read_parquet(str(data / "truth_2015" / f"{source}.parquet"))
            columns = ["s.*" if added else SKEWED.format(born=born)]
            columns += [f"{sql} AS {column}" for column, (_, sql) in added.items()]
            joined = records.join(truth.set_alias("t"), f"t.id = s.{key}")
            joined.project(", ".join(columns)).write_parquet(str(folder / file))
        (folder / "complete").touch()
    compared = {column: kind for column, (kind, _) in added.items() if kind}
    sections = {"attributes": [f'{column} = "{kind}"' for column, kind in compared.items()]}
    for source in SOURCES:
        sections[f"sources.{source}"] = [f'columns.{column} = "{column}"' for column in compared]
    project = PROJECT.read_text()
    for section, lines in sections.items():
        project = project.replace(f"[{section}]", "\n".join([f"[{section}]", *lines]))
    (folder / PROJECT.name).write_text(project)
    return folder
