"""Finding the entities that a few given records could be, by the register's own comparisons."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlmpi.db.script import Joins
from sqlmpi.plan import Plan
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.readings import lookups_of, reading_of
from sqlmpi.plan.stored import narrowed
from sqlmpi.steps import metrics
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.normalise import clean_values, read_source
from sqlmpi.steps.register.link import EVIDENCE
from sqlmpi.steps.register.tables import Tables
from sqlmpi.steps.values import describe_values

RARE = 5000  # records; all that hold a value so rare, or one as near it, are looked at
WIDEST_ONE_IN = 30  # the rarest value's neighbours are too, up to this share of all records
NEAREST = 60  # records, whose entities are compared in full
# In logits: what is added to the rarity of values that are 0, 1, 2 or more edits apart, and what a
# missing value is worth, against one that differs. They only choose the nearest records.
CLOSENESS, MISSING = (5, 2, 1, 0), 4
# How often a value is typed as it is, against as one given text that is 1 or 2 edits away: one in
# ten has an error, of which about 70 are possible. In logits, what a value that is further off
# says, and what two names or dates have in common by era and origin.
TYPOS, UNLIKE, KINSHIP = (14_000, 20, 1), -5, 0.5
# A value that so few records hold may be one person's alone. Strangers share at least one in 50.
FEW, LEAST_SHARED = 10, 0.02
SURE = 7000  # thousandths of a logit, for an equal identifier that no name or date speaks against


@dataclass(frozen=True)
class Search:
    """`names` are the attributes and identifiers that are given."""

    tables: Tables
    names: Sequence[str]

    @property
    def pair(self) -> PairPlan:
        return narrowed(self.tables.register.pair, self.names)

    @property
    def identifiers(self) -> list[str]:
        return [name for name in self.tables.register.spellings.identifiers if name in self.names]

    @property
    def levelled(self) -> list[str]:
        """What `weighed` has a level for."""
        return [*self.pair.compared, *self.identifiers]

    @property
    def loose(self) -> list[str]:
        """The attributes in which a typing error is looked for."""
        compared = self.pair.compared
        telling = [name for name in self.tables.register.telling if name in self.names]
        others = [name for name, each in compared.items() if each.family != "category"]
        return telling if telling[1:] else others

    def read(self, plan: Plan) -> None:
        """Makes `asked` (id, attribute, val): the clean values of the plan's one source."""
        script, [source] = self.tables.script, plan.linked
        metrics.begin(script)
        if source.attributes:
            clean_values(script, plan)
        else:
            read_source(script, source)
        identifiers = [
            reading_of(source, name, plan.project, script.renderer) for name in self.identifiers
        ]
        lookups = lookups_of(source, plan.project, script.renderer)
        self.tables.create("find/asked", source=source, lookups=lookups, identifiers=identifiers)

    def approach(self) -> None:
        """From `asked` to `given` (id, ATTRIBUTE_code), and to the records `nearest` to each."""
        create = self.tables.create
        create("find/coded", joins=Joins.WRITTEN, search=self)
        create("find/given", search=self)
        self.tables.view("find/sought", search=self)
        create(
            "find/near",
            search=self,
            closeness=CLOSENESS,
            typos=TYPOS,
            few=FEW,
            least_shared=LEAST_SHARED,
            rare=RARE,
            one_in=WIDEST_ONE_IN,
        )
        create("find/identified", search=self)
        create("find/nearest", joins=Joins.WRITTEN, search=self, missing=MISSING, most=NEAREST)

    def gather(self, name: str = "met") -> None:
        """Makes a table (id, entity, record_no, ATTRIBUTE_code) of their entities' records."""
        self.tables.create("find/met", name, Joins.WRITTEN, search=self)

    def weigh(self, model: Model) -> None:
        """Makes `weighed` (id, entity, ATTRIBUTE_level, weight) from `given` and `met`.

        An entity is judged as a whole, by its best value of each attribute.
        """
        tables, script, pair = self.tables, self.tables.script, self.pair
        values = tables.values(search=self)
        dictionary = script.tmp("dictionary")
        script.create(dictionary, "register/find/dictionary.sql", Joins.WRITTEN, **values)
        describe_values(script, pair, tables.stored("holders"))
        comparer = Comparer(script, pair, ("id", "entity", "sources"))
        comparer.offer("register/find/candidates.sql", **values)
        carried = (*comparer.carried, *(f"{name}_rarity" for name in tables.register.pair.compared))
        whole = Comparer(script, tables.register.pair, carried, "whole")
        values["comparisons"] = comparer.comparisons
        script.create(whole.comparisons, "register/find/wholes.sql", comparer.joins, **values)
        tables.create(
            "find/weighed",
            search=self,
            scores=whole.scores(_score(model, pair)),
            sure=SURE,
            **EVIDENCE,
        )

    def allow_for_typing(self, model: Model) -> None:
        """From `weighed` to `typed_weights`, for values that a person has typed."""
        register, given = self.tables.register, [n for n in self.names if n in self.pair.compared]
        names = [each.name for each in register.personal if each.name in given]
        names = names if given[1:] else given
        others = [name for name in model.attributes if name not in names]
        lacking = sum(name not in given for name in others) / len(others) if others else 1
        self.tables.create(
            "find/typed_weights",
            joins=Joins.WRITTEN,
            search=self,
            names=names,
            lacking=lacking if names else 0,
            score=_score(model, narrowed(register.pair, names)),
            unlike=UNLIKE,
            kinship=KINSHIP,
        )


def _score(model: Model, pair: PairPlan) -> str:
    """What is not compared says nothing."""
    return model.lent_to(pair).expression(pair)
