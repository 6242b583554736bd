"""The stages of a run as statements. `run` executes these, and `render` prints them."""

import datetime
import hashlib
from collections.abc import Mapping
from typing import Any

from sqlmpi.model import Model
from sqlmpi.plan import Plan
from sqlmpi.sql.render import Renderer, Statement

STAGES = ("normalise", "identify", "match", "resolve", "monitor", "publish")


class Script:
    """Renders stages in order. Each is templates/<stage>/stage.sql."""

    def __init__(self, plan: Plan, renderer: Renderer) -> None:
        self.plan, self.renderer = plan, renderer
        self._step, self._stamp = 0, "begin"
        self._claims_scratch = False

    def stage(self, name: str, models: Mapping[str, Model], **context: Any) -> list[Statement]:
        """The stage's statements, between a check of what came before and a note of its end."""
        render = self.renderer.render
        self._step += 1
        start = []
        if self._step == 1:
            start = render("run/begin.sql", name)
        marks = {"step": self._step, "stamp": self._stamp}
        context |= {"plan": self.plan, "models": models, "this_year": datetime.date.today().year}
        body = render(f"{name}/stage.sql", name, **context, **marks)
        if self._step > 1:
            start = render("run/enter.sql", name, stage_name=name, **marks)
        everything = "".join([self._stamp, *(statement.sql for statement in body)])
        self._stamp = hashlib.sha256(everything.encode()).hexdigest()[:16]
        self._claims_scratch |= any(statement.makes for statement in start)
        return start + body + render("run/leave.sql", name, step=self._step, stamp=self._stamp)

    def purge(self, stage: str = "publish") -> list[Statement]:
        names = list(self.renderer.scratch)
        return self.renderer.render(
            "run/purge.sql", stage, names=names, claimed=self._claims_scratch
        )

    def whole(self, models: Mapping[str, Model]) -> list[Statement]:
        statements = [each for name in STAGES for each in self.stage(name, models)]
        return self.renderer.session() + statements + self.purge()

    def only(self, stage: str, models: Mapping[str, Model]) -> list[Statement]:
        """One stage, to run in a session of its own."""
        stages = [self.stage(name, models) for name in STAGES[: STAGES.index(stage) + 1]]
        purge = self.purge() if stage == STAGES[-1] else []
        return self.renderer.session() + stages[-1] + purge
