"""From the sources to one table of records, under lasting numbers and beside last year's state."""

from typing import Any

from sqlmpi.plan.fusion import Member
from sqlmpi.steps import metrics
from sqlmpi.steps.normalise import clean_values, code_records, number_values
from sqlmpi.steps.register.tables import Tables, prepare_store


def check_year(tables: Tables) -> None:
    """Before any work: the year is not in the past, and the rules read years that exist."""
    tables.check("recall/in_order")
    prepare_store(tables)
    if flags := {name: flag for name, flag in tables.register.earlier_flags.items() if flag[1]}:
        tables.check("recall/years_read", flags=flags)


def read_sources(tables: Tables) -> None:
    """The normalise stage, with the codes that the values had in earlier years."""
    script, plan = tables.script, tables.register.plan
    metrics.begin(script)
    clean_values(script, plan)
    tables.create("spell/unclean")
    number_values(script, plan, tables.own("arrived_values"))
    values = tables.values(sources=[source.name for source in plan.linked])
    script.create(script.tmp("dictionary"), "register/recall/dictionary.sql", **values)
    tables.check("recall/most_values")
    tables.drop("arrived_values")
    code_records(script, plan)
    tables.view("recall/stored_versions", "versions")


def check_as_stored(tables: Tables, later: int) -> None:
    year = tables.register.year
    for member in tables.register.members:
        message = (
            f"Source {member.name} is not what the register of {year} was built from, and {later} "
            f"builds on that year. To apply the correction, build {year} and the later years in a "
            "new --db; a [register.matrix] made from the view register_matrix keeps the ids. The "
            f"views still hold {year} as it was."
        )
        tables.check("recall/as_stored", member=member, message=message)


def recall(tables: Tables, settings: str) -> None:
    """Makes `load`, `records` and `absent`. A number tells of no one, so it is kept at once."""
    script, register = tables.script, tables.register
    tables.insert(tables.stored("values"), "recall/new_values")
    tables.create("recall/load", settings=settings)
    tables.create("recall/remembered")
    if register.matrix:
        _read_matrix(tables)
    for member in register.members:
        tables.create("recall/numbers", f"numbers_{member.name}", member=member, new=False)
        _number(tables, member, script.tmp(member.name, "ids"))
        if register.spec.matrix and member.name in register.spec.matrix.ids:
            _remember_matrix(tables, member, register.spec.matrix.ids[member.name])
        tables.view("recall/arrived", member=member)
        tables.view("recall/expected", member=member)
        given: dict[str, Any] = {
            "sentence": f"The records of {member.name}.",
            "origin": tables.own("recognised"),
        }
        if member.number == 1:
            tables.view("recall/recognised")
            tables.create("copy", "records", **given)
        else:
            tables.insert(tables.own("records"), "copy", **given)
        script.drop(script.tmp(member.name, "records"))
    tables.check("recall/complete")
    _recall_added(tables)
    tables.create("recall/absent")
    tables.create("recall/staying")
    columns = ["record_key", "source_no", "source_bit", "draw", "former_entity", "base_entity"]
    columns += [
        "carried_entity",
        "revised",
        "state",
        *(f"{name}_code" for name in register.attributes),
    ]
    tables.insert(tables.own("records"), "recall/departed", into=columns)
    tables.drop("remembered", "matrix", "matrix_text")


def _recall_added(tables: Tables) -> None:
    """Makes `standing`: the records from `entity add` that their sources do not hold yet."""
    records = tables.own("records")
    tables.create("recall/standing")
    tables.delete(records, "recall/overruled")
    tables.view("recall/added", "arrived")
    tables.view("recall/expected", member=None)
    tables.insert(records, "copy", sentence="Add them.", origin=tables.own("recognised"))


def _number(tables: Tables, member: Member, ids: str) -> None:
    tables.create("recall/last_number")
    tables.insert(tables.stored("keys"), "recall/new_keys", member=member, ids=ids, holds_ids=True)
    tables.insert(tables.own("numbers", member.name), "recall/numbers", member=member, new=True)


def _read_matrix(tables: Tables) -> None:
    tables.create("recall/matrix_text")
    if column := tables.register.spec.matrix and tables.register.spec.matrix.entity:
        message = (
            f"The matrix, column {column}: every row needs a whole number from 1, of at most 15 "
            "digits. Mend it, or leave `entity` out to get new numbers."
        )
        tables.check("recall/matrix_numbered", message=message)
    tables.create("recall/matrix")


def _remember_matrix(tables: Tables, member: Member, column: str) -> None:
    ids = tables.view("recall/matrix_ids", member=member)
    tables.check(
        "recall/matrix_fits",
        records=tables.script.tmp(member.name, "records"),
        twice=f"The matrix, column {column}: an id stands in the rows of two entities. "
        "Keep it in one.",
        unknown=f"The matrix, column {column}: it has none of the ids of source {member.name}. "
        "Check the column under [register.matrix], and any leading zeros.",
    )
    _number(tables, member, ids)
    tables.insert(tables.own("remembered"), "recall/matrix_remembered", member=member)
