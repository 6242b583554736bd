"""A script that only reads, as one query: each of its scratch tables becomes a named subquery."""

import re
from collections.abc import Iterator, Sequence

from sqlmpi.db.script import Action, Kind

_TOKEN = re.compile(r"""--.*|'(?:[^']|'')*'|"[^"]*"|`[^`]*`|\w+|\s+|.""")


def one_query(actions: Sequence[Action]) -> str:
    """The query that ends `actions`. Checks, figures and unread tables are left out.

    Oracle takes no WITH inside a WITH, so a table's own subqueries move up, under its name.
    """
    *earlier, last = actions
    made = {each.name: each for each in earlier if each.kind in (Kind.TABLE, Kind.VIEW)}
    needed, words = [last], _words(last)
    for action in reversed(made.values()):
        if action.name in words:
            needed.insert(0, action)
            words |= _words(action)
    parts = []
    for action in needed:
        *own, (_, body) = _subqueries(action)
        if action is not last:
            own.append((f"{action.name} AS ", body))
        for place, (head, query) in enumerate(own):
            said = f"-- {action.sentence}\n" if action.sentence and not place else ""
            inner = query.strip("\n").replace("\n", "\n    ")
            parts.append(f"{said}{head}(\n    {inner}\n)")
    return "WITH\n" + ",\n".join(parts) + f"\n-- {last.sentence}\n{body}"


def _words(action: Action) -> set[str]:
    return {token.strip('"`').lower() for token in _TOKEN.findall(action.sql)}


def _subqueries(action: Action) -> Iterator[tuple[str, str]]:
    """Each as what stands before its bracket and what stands within; last, the query itself."""
    tokens, names = _TOKEN.findall(action.sql), dict[str, str]()
    place = 1 if tokens[0] == "WITH" else 0
    while place and tokens[place] != "SELECT":
        if not re.match(r"\w", name := tokens[place]):  # a comma, a space or a comment
            place += 1
            continue
        opening = tokens.index("(", tokens.index("AS", place))
        closing = _closing(tokens, opening)
        body = _renamed(tokens[opening + 1 : closing], names)
        names[name] = f"{action.name}_{name}"
        yield "".join([names[name], *tokens[place + 1 : opening]]), body
        place = closing + 1
    yield "", _renamed(tokens[place:], names)


def _closing(tokens: Sequence[str], opening: int) -> int:
    depth = 0
    for place in range(opening, len(tokens)):
        depth += (tokens[place] == "(") - (tokens[place] == ")")
        if not depth:
            break
    return place


def _renamed(tokens: Sequence[str], names: dict[str, str]) -> str:
    """A subquery that had no alias where it was read takes its old name as one."""
    words = [(place, token) for place, token in enumerate(tokens) if not token.isspace()]
    written = list(tokens)
    following = [token for _, token in words[2:]] + [""]
    for (_, before), (place, name), after in zip(words, words[1:], following, strict=False):
        if before in ("FROM", "JOIN") and name in names:
            written[place] = names[name] if re.match("[a-z]", after) else f"{names[name]} {name}"
    return "".join(written)
