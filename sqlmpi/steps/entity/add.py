"""Placing a few new or changed records of one source, without a build."""

from dataclasses import dataclass, replace
from typing import Any

from sqlmpi.db.script import Joins
from sqlmpi.plan.fusion import Member
from sqlmpi.plan.model import Model
from sqlmpi.steps.entity import place
from sqlmpi.steps.entity.find import Search
from sqlmpi.steps.register.link import EVIDENCE, VOUCHED
from sqlmpi.steps.register.tables import Tables
from sqlmpi.steps.resolve import LEAST, weigh_rivals
from sqlmpi.steps.verdicts import standing

STRANGERS = 10  # records that arrive late are more often of someone new than the source's others


@dataclass(frozen=True)
class Arrivals:
    tables: Tables
    member: Member

    @property
    def _search(self) -> Search:
        register, held = self.tables.register, self.member.source.spec.columns
        names = [*register.pair.compared, *register.spellings.identifiers]
        return Search(self.tables, [name for name in names if name in held])

    @property
    def _given(self) -> dict[str, Any]:
        spelling = self.tables.register.spellings.of[self.member.name]
        return {"member": self.member, "spelling": spelling, "search": self._search}

    def read(self) -> None:
        """Makes `arrivals`. As in a build, new ids and values get their numbers at once."""
        tables, given, name = self.tables, self._given, self.member.name
        plan = replace(tables.register.plan, sources={name: self.member.source}, pairs={})
        self._search.read(plan)
        tables.create("recall/last_number")
        tables.create("add/numbers", f"numbers_{name}", Joins.WRITTEN, **given)
        tables.insert(tables.stored("keys"), "add/new_keys", **given)
        tables.create("add/numbers", f"numbers_{name}", Joins.WRITTEN, **given)
        tables.create("add/values", joins=Joins.WRITTEN, **given)
        tables.insert(tables.stored("values"), "add/new_values")
        tables.create("spell/unclean")
        tables.view("spell/rows", f"spelt_{name}", **given)
        tables.create("add/known", joins=Joins.WRITTEN, **given)
        tables.create("add/arrivals", **given)

    def decide(self, model: Model, last_entity: int) -> None:
        """Makes `placed` and `outcome`."""
        tables, script, search, given = self.tables, self.tables.script, self._search, self._given
        tables.delete(tables.own("asked"), "add/settled")
        search.approach()
        tables.insert(tables.own("nearest"), "add/own")
        search.gather("found")
        tables.create("add/rivals", "met", **given)
        search.weigh(model)
        tables.create("add/reissued")
        priors = given | EVIDENCE
        tables.create(
            "add/odds", standing=standing(script), strangers=STRANGERS, vouched=VOUCHED, **priors
        )
        logits = tables.create("add/logits", least=LEAST)
        tables.create("add/outcome", decided=weigh_rivals(script, tables.register.pair, logits))
        tables.create("add/placed", last_entity=last_entity, **given)

    def publish(self, entry: place.Entry) -> None:
        tables, stored, given = self.tables, self.tables.stored, self._given
        codes = [f"c_{name}" for name in tables.register.attributes]
        spelling = given["spelling"]
        tables.create("add/added_before")
        with place.publishing(tables, entry):
            for name in ("versions", "spellings"):
                place.replace(tables, name, "record_no", "arrivals")
            into = ["record_no", "version_no", "load_year", *codes]
            tables.insert(stored("versions"), "add/versions", into=into)
            into = ["record_no", "source_name", "load_year", "by_hand", *spelling.columns]
            tables.insert(stored("spellings"), "add/spellings", into=into, **given)
            tables.delete(stored("added"), "add/given_again")
            into = ["record_no", "source_name", "said", *codes, *spelling.identifier_columns]
            tables.insert(stored("added"), "add/added", into=into, **given)
            tables.insert(stored("holders"), "add/new_holders")
            for name in ("links", "aside"):
                tables.insert(stored(name), f"add/{name}")
