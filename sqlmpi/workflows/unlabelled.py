"""Training without labels: survey, compare neighbours, fit to their counts, and learn passes."""

from dataclasses import dataclass
from typing import Any

from threadpoolctl import threadpool_limits

from sqlmpi.db.session import Session
from sqlmpi.learn.unlabelled.fit import Fit, belied, fit_mixture, report
from sqlmpi.learn.unlabelled.kinds import personal_names
from sqlmpi.learn.unlabelled.patterns import LABEL, Patterns, read_patterns
from sqlmpi.learn.unlabelled.rivals import (
    CLEAR,
    Standings,
    emboldened,
    first_guess,
    fit_seeds,
    read_standings,
)
from sqlmpi.plan.model import AttributeWeights, LevelWeight, Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.study import Study, read_communities, read_repeats, read_survey
from sqlmpi.steps.neighbours import compare_neighbours
from sqlmpi.workflows.passes import learn_passes

SELDOM = 3  # of a hundred runners-up, those that have the lead that makes a seed
# The records that are looked at for them, and the holders of a value that counts.
COMMUNITIES: dict[str, Any] = {"wanted": 100_000, "holders": 15}
LEAD = 1  # log odds; the lead that makes one in the second round


def train_unlabelled(session: Session, pair: PairPlan) -> Model:
    script = session.script
    script.query("survey", "unlabelled/survey.sql", pair=pair)
    script.query("repeats", "unlabelled/repeats.sql", pair=pair, wanted=1000)
    found = session.run()
    repeats = read_repeats(list(pair.compared), found["repeats"].rows)
    for name, parts in repeats.items():
        note = f"{pair.name}: {name} repeats {' and '.join(parts)}, and is not counted."
        session.progress.note(note)
    study = read_survey(pair, found["survey"].rows, repeats)
    vectors = compare_neighbours(script, study)
    # The arrays are small: more threads only spin, and sum in another order.
    with threadpool_limits(1):
        fit = _fit(session, study, vectors)

    model = fit.model(pair.name)
    model.prior = round(fit.prior, 3) if pair.dedupe else None
    whole = study.records[study.own.name] / study.sampled / (1 + pair.dedupe)
    model.training = report(fit, whole) | {"repeats": repeats}
    scored: dict[str, Any] = {"score": model.expression(pair), "odds_of_link": fit.odds_of_link}
    links = script.tmp(pair.name, "study", "links")
    script.create(links, "unlabelled/confident.sql", pair=pair, vectors=vectors, **scored)
    scheme = learn_passes(session, pair, links, max(model.training["estimated_links"], 1))
    script.drop(vectors, links)
    model.passes, model.blocking = scheme.passes, scheme.report
    for name in repeats:
        attribute = pair.compared[name]
        levels = [LevelWeight(name=level.name, weight=0) for level in attribute.levels]
        spec = attribute.spec
        model.attributes[name] = AttributeWeights(type=spec.type, rarity=spec.rarity, levels=levels)
    return model


def _fit(session: Session, study: Study, vectors: str) -> Fit:
    """Labels are seldom a fair sample, so they change the weights only if they show a fault."""
    fit = _Fitter(session, study, vectors, label_weight=0).fit()
    return _Fitter(session, study, vectors, LABEL).fit() if belied(fit) else fit


@dataclass(frozen=True)
class _Fitter:
    session: Session
    study: Study
    vectors: str
    label_weight: int

    def fit(self) -> Fit:
        pair, traits = self.study.pair, read_patterns(self.study, []).traits
        if not pair.exclusive or personal_names(traits):
            return fit_mixture(self._count(self.vectors, seeded=False), bool(pair.exclusive))
        fit, standings = self._seed(first_guess(traits), seldom=SELDOM)
        bolder = fit.weights.intercept + fit.partnered + standings.calibration()[0] + LEAD
        fit, standings = self._seed(fit.weights.model_copy(update={"intercept": round(bolder, 3)}))
        if standings.show_links(fit.patterns.records):
            return emboldened(fit, standings)
        return fit_mixture(fit.patterns, one_to_one=True)

    def _seed(self, guess: Model, seldom: int = 0) -> tuple[Fit, Standings]:
        """A fit to the pairs that stand clear under `guess`, and how records' choices then fare."""
        pair, script = self.study.pair, self.session.script
        given: dict[str, Any] = {"pair": pair, "study": self.study, "vectors": self.vectors}
        given["label_weight"] = self.label_weight
        seeds, rule = script.tmp(pair.name, "study", "seeds"), {"seldom": seldom, "lead": LEAD}
        script.view(seeds, "unlabelled/seeds.sql", score=guess.expression(pair), **rule, **given)
        fit = fit_seeds(self._count(seeds, seeded=True))
        given |= {"score": fit.model(pair.name).expression(pair), "odds_of_link": fit.odds_of_link}
        found = self.session.ask("unlabelled/standings.sql", clear=CLEAR, **given)
        return fit, read_standings(found.rows, len(pair.exclusive) == 2)

    def _count(self, vectors: str, seeded: bool) -> Patterns:
        study, script = self.study, self.session.script
        given: dict[str, Any] = {"vectors": vectors, "seeded": seeded}
        given["label_weight"] = self.label_weight
        script.query("counts", "unlabelled/counts.sql", study=study, **given)
        if grouped := study.grouped and not seeded:
            script.query("communities", "unlabelled/communities.sql", study=study, **COMMUNITIES)
        found = self.session.run()
        if grouped:
            study = read_communities(study, found["communities"].rows)
        return read_patterns(study, found["counts"].rows)
