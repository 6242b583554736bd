"""Entities: how two are judged as wholes, and how links join them.

`members` has each record's `label`, which stands for its entity until ids are given. `links` has
left_label < right_label, the two records that link them, a strength, a logit and a method.
"""

from dataclasses import dataclass
from typing import Any

from sqlmpi.plan.scoring import Scoring
from sqlmpi.steps.compare import Comparer
from sqlmpi.steps.register.tables import Tables

# In each round of finding components, how often a label's hop along a chain is doubled. The early
# rounds are large and shallow.
SKIPS = (0, 0, 0, 3, 4, 4)


@dataclass(frozen=True)
class Entities:
    tables: Tables
    scoring: Scoring

    @property
    def comparer(self) -> Comparer:
        """The one linker's comparisons, for any two records of the register."""
        pair = self.tables.register.pair
        codes = [f"{side.name}_{name}_code" for name in pair.compared for side in pair.sides]
        carried = ("left_record", "right_record", "left_label", "right_label", "model_no", *codes)
        return Comparer(self.tables.script, pair, carried)

    def offer(self, path: str, /, **more: Any) -> None:
        values = self.tables.values(scorers=self.scoring.scorers, **more)
        self.comparer.offer(f"register/{path}.sql", **values)

    def compared(self, path: str, /, name: str = "", **more: Any) -> str:
        """A table from the `comparisons` of what was offered."""
        given = {"comparisons": self.comparer.comparisons, "scorers": self.scoring.scorers}
        return self.tables.create(path, name, self.comparer.joins, **given, **more)

    def scored(self, path: str, /, name: str = "", **more: Any) -> str:
        """A table from the `scores` of what was offered."""
        values = self.tables.values(scorers=self.scoring.scorers)
        score = self.tables.script.renderer.text("register/score.sql", **values).strip()
        scores = self.comparer.scores(score)
        return self.tables.create(path, name, self.comparer.joins, scores=scores, **more)

    def judge(self, members: str) -> None:
        """From `couples` of labels to `wholes` and `obstacles`. `members` has their records."""
        self.tables.create("merge/gathered", members=members)
        self.offer("merge/crossed")
        self.tables.again(
            "merge/wholes", self.comparer.joins, comparisons=self.comparer.comparisons
        )
        if self.tables.own("obstacles") not in self.tables.script.scratch:
            self.tables.view("merge/obstacles")

    def place(self, placed: str) -> None:
        """Gives the records of `placed` their new labels in `members`."""
        members = self.tables.own("members")
        self.tables.delete(members, "merge/replaced", placed=placed)
        self.tables.insert(members, "merge/members", placed=placed)

    def merge(self, start: str = "", modelled: bool = True) -> None:
        """Joins entities along `links`. Where that would join two people, the weakest links go.

        The first merge makes `members`, from the labels of `start`.
        """
        tables = self.tables
        tables.insert(tables.own("made"), "merge/made")
        tables.insert(tables.own("kept"), "merge/kept")
        self._connect(start or tables.own("members"))
        suspects = tables.again("merge/suspects")
        tables.create("merge/couples")
        self.judge(suspects)
        tables.create("merge/tangled")
        tables.again("merge/cannot_link")
        # A round adds a record to each entity that is in conflict, and most have one for a source.
        rounds = len(tables.register.members) + 3
        groups = tables.iterate("merge/groups", "merge/next_groups", rounds)
        tables.again("merge/untangled", groups=groups)
        tables.insert(tables.own("aside"), "merge/set_aside")
        if start:
            tables.create("merge/members", placed=tables.create("merge/placed", start=start))
        else:
            self.place(tables.create("merge/placed", start=None))
        if modelled:
            tables.insert(tables.own("settled"), "merge/settled")
        tables.drop("links", "joined", "placed")

    def _connect(self, members: str) -> None:
        tables, links, hooks = self.tables, self.tables.own("links"), []
        for number, skips in enumerate(SKIPS, 1):
            given: dict[str, Any] = {"round": number, "links": links}
            hooks.append(tables.create("merge/hooks", f"hooks_{number}", skips=skips, **given))
            links = tables.create(
                "merge/contracted", f"left_{number % 2}", hooks=hooks[-1], **given
            )
        tables.check("merge/followed", links=links)
        tables.create("merge/joined", members=members, hooks=hooks)
        tables.script.drop(*hooks[:2])
