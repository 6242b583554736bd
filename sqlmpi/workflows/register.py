"""Building one year of the register on a database, and writing its files."""

from pathlib import Path

from sqlmpi.plan.register import plan_register
from sqlmpi.report.metrics import Metrics
from sqlmpi.review.store import collect
from sqlmpi.steps.register_script import RegisterScript
from sqlmpi.workflows.export import SORTED_UP_TO
from sqlmpi.workflows.link import Linkage


class Builder:
    """`job` has all the pairs of the project, and has run no stage."""

    def __init__(self, job: Linkage) -> None:
        self.job = job
        place = job.setup.place(job.renderer, job.engine)
        self.register = plan_register(job.plan, job.setup.years, place, job.renderer)
        self.script = RegisterScript(job.script, self.register)
        job.execute(self.script.begin())
        self.years = [int(year) for (year,) in self._ask("loaded")]

    @property
    def closed(self) -> bool:
        """Whether a later year has built on this one, which can then only be read."""
        return self.register.year in self.years[:-1]

    def build(self) -> Metrics:
        job, script = self.job, self.script
        pairs = list(job.plan.pairs.values())
        job.load_models()
        collect(job)
        job.execute(script.normalise())
        job.execute(script.identify())
        self._train()
        job.execute(script.before_pairs(job.models))
        # The statements of the other pairs would find their tables empty.
        busy = [pairs[int(place)] for (place,) in sorted(self._ask("busy_pairs"))]
        for pair in busy:
            job.execute(script.link(pair, job.models))
        if busy:
            job.execute(script.compose())
        job.execute(script.finish(job.models))
        if job.engine.lasting:
            job.execute(script.publish())
        return job.metrics()

    def export(self, what: str, path: Path, entities: float) -> None:
        """`what` is entities, residents or matrix."""
        query = self.job.renderer.text(
            "register/export.sql",
            register=self.register,
            what=what,
            years=self.years,
            built=bool(self.job.finished),
            published=self.job.engine.lasting,
            in_order=entities <= SORTED_UP_TO,
        )
        self.job.export(query, path)

    def _ask(self, name: str) -> list[tuple[int, ...]]:
        return self.job.engine.fetch(self.job.renderer.text(f"register/{name}.sql")).rows

    def _train(self) -> None:
        job = self.job
        job.finished += ["normalise", "identify"]
        for pair in job.untrained():
            before, whole = set(job.renderer.scratch), self.register.whole(pair)
            job.execute(self.script.render("train", "examples", pair=whole))
            job.train(whole)
            job.execute(self.script.drop_all_but(before, "train"))
