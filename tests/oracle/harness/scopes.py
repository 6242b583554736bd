"""Which columns a part of a query can see."""

from dataclasses import dataclass, field

from .lint import checked_name
from .values import OraError, Value, quoted


@dataclass
class Relation:
    sql: str  # a table's name in H2, or a query in parentheses
    columns: dict  # name -> Value, of which the type matters
    unsized: frozenset = frozenset()  # text columns whose width Oracle took from an expression
    widths: dict = field(default_factory=dict)  # of a table's columns, in bytes


@dataclass
class Scope:
    """The FROM clause of one SELECT."""

    parent: "Scope | None" = None
    named: dict = field(default_factory=dict)  # WITH queries
    sources: dict = field(default_factory=dict)  # alias -> Relation
    using: dict = field(default_factory=dict)  # column of a USING join -> the alias that gives it
    groups: set = field(default_factory=set)
    ungrouped: list = field(default_factory=list)  # columns met outside groups and aggregates
    allows: tuple = ()  # "aggregate", "window"
    aggregates: set = field(default_factory=set)

    def find(self, alias, name):
        """The scope and alias that a column belongs to."""
        if name in self.using and alias in self.sources:
            raise OraError(25154, f"{name}: column part of USING clause cannot have qualifier")
        if not alias and name in self.using:
            return self, self.using[name]
        owners = [
            owner
            for owner, relation in self.sources.items()
            if name in relation.columns and alias in (None, owner)
        ]
        if len(owners) > 1:
            raise OraError(918, f"{name}: column ambiguously defined")
        if owners:
            return self, owners[0]
        if self.parent:
            return self.parent.find(alias, name)
        raise OraError(904, f"{name}: invalid identifier")

    def column(self, alias, name):
        scope, owner = self.find(alias, name)
        scope.ungrouped.append(name)
        _, kind, fixed = scope.sources[owner].columns[name]
        return Value(f"{quoted(owner)}.{quoted(name)}", kind, fixed)


def name_of(identifier):
    return checked_name(identifier.name, identifier.quoted) if identifier else None


def parts_of(column):
    return name_of(column.args.get("table")), name_of(column.this)
