"""From entities to people: ids, fused values, residence, the figures, and storing the year."""

from sqlmpi.db.script import Joins
from sqlmpi.steps.gates import mark_published
from sqlmpi.steps.register.tables import FORMAT, HISTORY, Tables, open_store, prepare_store
from sqlmpi.steps.values import describe_values

AGES = [*(f"{age:02}-{age + 4:02}" for age in range(0, 100, 5)), "over 99"]
VIEWS = ("records", "matrix", "population", "residents", "events", "aside", "links")
SPELT_VIEWS = ("spellings", "golden")


def give_ids(tables: Tables) -> None:
    """Makes `owners` (record_key, entity), `events`, and `unmade`: the links set aside."""
    for name in ("former", "votes", "last_entity", "names", "owners", "events", "away", "unmade"):
        tables.create(f"name/{name}")
    tables.drop("former", "members", "weights")


def fuse(tables: Tables) -> None:
    """Makes `people`: a row for each entity that has a record this year."""
    script, register = tables.script, tables.register
    tables.view("fuse/owned")
    for fusion in register.fusions:
        if not fusion.packed:
            for name in filter(None, (*fusion.attributes, fusion.spec.by)):
                script.view(script.tmp("values", name), "register/fuse/values.sql", name=name)
            held = tables.view("fuse/held", f"held_{fusion.name}", fusion=fusion)
            tables.create("fuse/strategy", f"fused_{fusion.name}", fusion=fusion, held=held)
    tables.create("fuse/packed")
    tables.view("fuse/fused")
    if register.earlier_flags:
        tables.create("fuse/earlier")
    tables.create("fuse/people")
    tables.drop("packed")


def count(tables: Tables) -> None:
    """The register's figures, among them those that its gates judge."""
    register = tables.register
    smallest = register.plan.project.monitor.smallest_cell
    tables.create("figures/cube")
    tables.measure("overlap", ["entities"], smallest=smallest)
    tables.measure("rules", ["entities", "residents"], smallest=smallest)
    if register.spec.age_from or register.spec.breakdowns:
        tables.measure("population", ["residents"], smallest=smallest, ages=AGES)
    sizes = ["year", "entities", "residents", "previous_residents"]
    tables.measure("change", [*sizes, "entered", "departed", "merges", "splits", "reissues"])
    tables.measure("records", ["unchanged", "changed", "added"])
    tables.measure("links", ["proposed"])
    tables.measure("aside", ["links"])
    tables.measure("gates", ["observed", "total"])


def year_rows(tables: Tables) -> tuple[str, str]:
    """Views of this year's history and people, in the shape in which they are stored."""
    return tables.view("publish/history", "new_history"), tables.view(
        "publish/people", "new_people"
    )


def define_views(tables: Tables) -> None:
    script = tables.script
    script.lasting_view(tables.stored("spelt"), "register/views/spelt.sql", **tables.values())
    for name in VIEWS + SPELT_VIEWS:
        view = script.kept("register", name)
        script.lasting_view(view, f"register/views/{name}.sql", **tables.values())


def store_people(tables: Tables, people: str) -> None:
    columns = ["load_year", "entity", "resident", "decided_by"]
    columns += [f"{part}_{name}" for name in tables.register.attributes for part in "cts"]
    given = {"sentence": "The people.", "origin": people}
    tables.insert(tables.stored("people"), "copy", into=columns, **given)


def count_holders(tables: Tables) -> None:
    """From `cube`, tmp_dictionary, and what `describe_values` has made of that."""
    holders = tables.stored("holders")
    tables.delete(holders, "publish/everything", what="counts")
    tables.insert(holders, "publish/holders")


def count_again(tables: Tables) -> None:
    """What `count_holders` reads, from what is stored."""
    script = tables.script
    script.create(script.tmp("dictionary"), "register/recall/held.sql", **tables.values())
    describe_values(script, tables.register.pair)
    tables.create("recall/kinds", "cube")


def upgrade(tables: Tables) -> None:
    """Gives a register of an earlier sqlmpi what the entity commands read."""
    open_store(tables)
    prepare_store(tables)
    define_views(tables)
    count_again(tables)
    with tables.script.together():
        count_holders(tables)


def publish(tables: Tables, settings: str) -> None:
    """Views come first, since not every engine can undo them. Then the year switches at once."""
    script, stored, register = tables.script, tables.stored, tables.register
    define_views(tables)
    history, people = year_rows(tables)
    tables.create("publish/unlinked")
    for member in register.members:
        spelling = register.spellings.of[member.name]
        tables.view("spell/rows", f"spelt_{member.name}", member=member, spelling=spelling)
    with script.together():
        for name in ("loads", "history", "versions", "people", "aside", "events", "links"):
            only = "reissue" if name == "events" else None
            tables.delete(stored(name), "publish/of_the_year", only=only)
        tables.delete(stored("heeded"), "publish/everything", what="heeded verdicts")
        tables.delete(stored("added"), "publish/lapsed")
        tables.insert(stored("loads"), "publish/load", format=FORMAT, settings=settings)
        given = {"sentence": "Every record's entity.", "origin": history}
        tables.insert(stored("history"), "copy", into=HISTORY, **given)
        columns = ["record_no", "version_no", "load_year"]
        columns += [f"c_{name}" for name in register.attributes]
        tables.insert(stored("versions"), "publish/versions", into=columns)
        store_people(tables, people)
        for name in ("events", "aside", "heeded", "links"):
            tables.insert(stored(name), f"publish/{name}")
        count_holders(tables)
        _store_spellings(tables)
        mark_published(script)


def _store_spellings(tables: Tables) -> None:
    table = tables.stored("spellings")
    tables.delete(table, "spell/replaced")
    for member in tables.register.members:
        spelling = tables.register.spellings.of[member.name]
        into = ["record_no", "source_name", "load_year", "by_hand", *spelling.columns]
        given = {"member": member, "spelling": spelling}
        tables.insert(table, "spell/changed", into=into, joins=Joins.WRITTEN, **given)
