"""Who in the register a few values could be."""

from collections.abc import Mapping, Sequence

from sqlmpi.db.one_query import one_query
from sqlmpi.db.script import Joins
from sqlmpi.db.session import Session
from sqlmpi.db.tidy import wrapped
from sqlmpi.errors import Refusal
from sqlmpi.plan.model import Model
from sqlmpi.plan.register import RegisterPlan
from sqlmpi.plan.stored import plan_queries, searchable
from sqlmpi.steps.entity.find import Search
from sqlmpi.steps.normalise import LONGEST
from sqlmpi.steps.register.tables import Tables
from sqlmpi.steps.review import give
from sqlmpi.workflows.entities.stored import Row, Stored, passing_scratch

MOST_QUERIES = 100_000  # more are a source, for a pair to link
AT_A_TIME = 100
Values = Mapping[str, object]


def find(stored: Stored, session: Session, values: Values, most: int) -> list[Row]:
    given = _texts(values)
    names = _names(stored.register, given)

    def steps(tables: Tables, variables: list[str]) -> None:
        typed = tables.view("find/typed", variables=variables)
        _search(tables, names, typed, stored.model(), most)

    key = ("find", most, *names)
    rows = stored.ask_at_once(session, key, steps, *map(given.get, names)).dicts()
    matches = _matches(stored.register, names, rows, numbered=False)
    known = _values(stored, session, [match["entity"] for match in matches]) if matches else {}
    return [match | {"values": known[match["entity"]]} for match in matches]


def _values(stored: Stored, session: Session, entities: Sequence[int]) -> dict[int, Row]:
    """The latest that each entity has had."""

    def steps(tables: Tables, variables: list[str]) -> None:
        tables.view("show/wanted", variables=variables)
        tables.script.query("answer", "register/find/people.sql", **tables.values())

    known: dict[int, Row] = {e: dict.fromkeys(stored.register.pair.compared) for e in entities}
    for row in stored.ask_at_once(session, ("who", len(entities)), steps, *entities).dicts():
        known[row["entity"]][row["attribute"]] = row["val"]
    return known


def find_all(stored: Stored, session: Session, queries: Sequence[Values], most: int) -> list[Row]:
    if len(queries) > MOST_QUERIES:
        raise Refusal(f"Over {MOST_QUERIES:,} queries are a source. Link it by a pair.")
    if not queries:
        return []
    given = [_texts(each) for each in queries]
    names = _names(stored.register, {name: "" for each in given for name in each})
    columns = dict.fromkeys(["id", *(f"given_{n}" for n, _ in enumerate(names, 1))], "text")
    rows = [[str(number), *map(each.get, names)] for number, each in enumerate(given, 1)]
    tables, model, found = stored.tables(session), stored.model(), list[Row]()
    for start in range(0, len(rows), AT_A_TIME):
        with passing_scratch(session):
            table = give(session.script, "queries", columns, rows[start : start + AT_A_TIME])
            _search(tables, names, table, model, most)
            answer = session.run()["answer"].dicts()
        found += _matches(stored.register, names, answer, numbered=True)
    return sorted(found, key=lambda match: match["query"])


def query(stored: Stored, names: Sequence[str], most: int) -> str:
    """The query of `find`, with a bind variable for each of `names`."""
    tables, names = stored.draft(), _names(stored.register, dict.fromkeys(names))
    db = tables.script.renderer.db
    if not db.plans_long_queries:
        raise Refusal("This engine cannot plan a search as one query. Use `sqlmpi entity find`.")
    typed = tables.view("find/typed", variables=[db.bind_mark + name for name in names])
    _search(tables, names, typed, stored.model(), most)
    return wrapped(one_query(tables.script.take())) + ";"


def _search(tables: Tables, names: Sequence[str], table: str, model: Model, most: int) -> None:
    search = Search(tables, names)
    search.read(plan_queries(tables.register, names, table))
    search.approach()
    search.gather()
    search.weigh(model)
    search.allow_for_typing(model)
    values = tables.values(search=search, most=most)
    tables.script.query("answer", "register/find/ranked.sql", Joins.WRITTEN, **values)


def _texts(values: Values) -> dict[str, str]:
    texts = {name: str(value).strip() for name, value in values.items() if value is not None}
    if long := [name for name, text in texts.items() if len(text) > LONGEST]:
        raise Refusal(f"The {long[0]} to find has over {LONGEST} characters. Shorten it.")
    return {name: text for name, text in texts.items() if text}


def _names(register: RegisterPlan, given: Mapping[str, object]) -> list[str]:
    """In the project's order, with any that it lacks at the end."""
    known = searchable(register)
    if not given:
        raise Refusal(f"Give something to find a person by: {', '.join(known)}.")
    return [name for name in dict.fromkeys([*known, *given]) if name in given]


def _matches(
    register: RegisterPlan, names: Sequence[str], rows: Sequence[Row], numbered: bool
) -> list[Row]:
    matches = []
    for row in rows:
        if name := row["unread"]:
            kind = register.pair.compared[name].type
            where = f"Query {row['id']}: the" if numbered else "The"
            hint = "Write it as YYYY-MM-DD" if name in register.dates else "Mend it"
            expected = kind.expected.removesuffix(" in its `format`")
            raise Refusal(f"{where} {name} is not among {expected}. {hint}, or leave it out.")
        agreement = {name: agreement_of(register, name, row[f"{name}_level"]) for name in names}
        match: Row = {"query": int(row["id"])} if numbered else {}
        match |= {"entity": int(row["entity"]), "probability": float(row["probability"])}
        matches.append(match | {"agreement": agreement})
    return matches


def agreement_of(register: RegisterPlan, name: str, level: int) -> str:
    near = register.pair.compared[name].near if name in register.pair.compared else 1
    return ("missing", "equal")[int(level)] if level < 2 else "near" if level <= near else "differs"
