"""The register's stages as statements. `sqlmpi register` executes these, or prints them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sqlmpi.db.script import Statement
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.register import RegisterPlan
from sqlmpi.plan.terms import distinct
from sqlmpi.script import Script


class RegisterScript:
    """Each method renders the next part, so they are called in the order in which they stand."""

    def __init__(self, script: Script, register: RegisterPlan) -> None:
        self.script, self.register, self.renderer = script, register, script.renderer

    def render(self, stage: str, *names: str, **context: Any) -> list[Statement]:
        context |= {"plan": self.register.plan, "register": self.register}
        return [
            statement
            for name in names
            for statement in self.renderer.render(f"register/{name}.sql", stage, **context)
        ]

    def begin(self) -> list[Statement]:
        return self.render("begin", "begin")

    def normalise(self) -> list[Statement]:
        """With the sources' gates. A pair's gates judge all its links, which it never has here."""
        renumber = self.renderer.plugin("register", "numbers").renumber
        statements = self.render("begin", "prepare")
        statements += self.script.stage("normalise", {}, renumber=renumber)
        self.script.plan = replace(self.register.plan, pairs={})
        statements += self.script.stage("monitor", {})
        self.script.plan = self.register.plan
        return statements

    def identify(self) -> list[Statement]:
        return self.render("recall", "recall", "carry") + self.render("identify", "identify")

    def before_pairs(self, models: Mapping[str, Model]) -> list[Statement]:
        return self.render("identify", "busy", obliged=self.register.obliged(models))

    def link(self, pair: PairPlan, models: Mapping[str, Model]) -> list[Statement]:
        """One pair. It does nothing unless it is busy."""
        before, opened = set(self.renderer.scratch), self.register.opened(pair, models[pair.name])
        alone = replace(self.register.plan, pairs={pair.name: opened})
        statements = self.render(pair.name, "open", pair=opened)
        for stage in ("match", "resolve"):
            statements += self.renderer.render(
                f"{stage}/stage.sql", pair.name, plan=alone, models=models
            )
        statements += self.render(pair.name, "collect", pair=opened)
        return statements + self.drop_all_but(before, pair.name)

    def compose(self) -> list[Statement]:
        return self.render("compose", "compose")

    def finish(self, models: Mapping[str, Model]) -> list[Statement]:
        passes, scorers = self.register.passes(models), self.register.scorers(models)
        keys = distinct(each.key for one in passes for each in one.predicates if each.key)
        return [
            *self.render("search", "search", passes=passes, keys=keys),
            *self.render("search", "weigh", scorers=scorers),
            *self.render("search", "contests", "decide", scorers=scorers, anchored=True),
            *self.render("search", "contests", "decide", scorers=scorers, anchored=False),
            *self.render("entities", "name"),
            *self.render("fuse", "fuse", "figures"),
        ]

    def publish(self) -> list[Statement]:
        return self.render("publish", "publish")

    def drop_all_but(self, kept: set[str], stage: str) -> list[Statement]:
        names = [name for name in self.renderer.scratch if name not in kept]
        return self.renderer.render("run/purge.sql", stage, names=names, claimed=False)

    def whole(self, models: Mapping[str, Model]) -> list[Statement]:
        statements = self.renderer.session()
        statements += self.begin() + self.normalise() + self.identify() + self.before_pairs(models)
        for pair in self.register.plan.pairs.values():
            statements += self.link(pair, models)
        statements += self.compose() + self.finish(models) + self.publish()
        return statements + self.script.purge()
