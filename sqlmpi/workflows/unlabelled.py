"""Training without labels."""

from dataclasses import replace
from functools import partial

from sqlmpi.db.session import Session
from sqlmpi.learn.em import fit_unlabelled
from sqlmpi.learn.em_classes import read_patterns
from sqlmpi.learn.em_survey import affordable_passes, possible_passes, read_survey
from sqlmpi.plan.model import AttributeWeights, LevelWeight, Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps.compare import Comparer
from sqlmpi.workflows.passes import learn_passes


def train_unlabelled(session: Session, whole: PairPlan) -> Model:
    script = session.script
    table = partial(script.tmp, whole.name, "em")
    sample = script.create(table("sample"), "em/sample.sql", pair=whole)
    for name in ("sizes", "values", "parts"):
        script.query(f"em_{name}", f"em/{name}.sql", pair=whole, sample=sample)
    survey = read_survey(whole, session.run())
    pair = replace(whole, compared={name: whole.compared[name] for name in survey.columns})
    for name, parts in survey.repeats.items():
        note = f"{pair.name}: {name} repeats {' and '.join(parts)}, and is not counted."
        session.progress.note(note)
    possible = possible_passes(survey) or [[next(iter(pair.compared))]]
    tried = sorted(pair.passes(possible), key=lambda each: each.number)
    blocks = script.create(table("blocks"), "em/blocks.sql", pair=pair, passes=tried, sample=sample)
    sizes = session.ask("em/passes.sql", blocks=blocks)
    sized = {int(number) - 1: float(count) for number, count in sizes.rows}
    chosen = affordable_passes(survey, possible, sized) or [0]
    given = {"passes": [tried[place] for place in chosen], "sample": sample, "blocks": blocks}
    pairs = script.create(table("pairs"), "em/pairs.sql", pair=pair, **given, **survey.strangers)
    comparer = Comparer(script, pair, ("left_record", "right_record", "kind"), "em")
    comparer.offer("em/candidates.sql", pairs=pairs)
    vectors = script.create(
        table("vectors"), "em/vectors.sql", comparer.joins, comparisons=comparer.comparisons
    )
    script.query("em_patterns", "em/counts.sql", pair=pair, vectors=vectors)
    starts = [possible[place] for place in chosen]
    model, even = fit_unlabelled(pair, survey, starts, read_patterns(pair, session.run()))
    links = script.create(
        table("links"),
        "em/confident.sql",
        vectors=vectors,
        score=model.expression(pair),
        floor=even,
    )
    scheme = learn_passes(session, pair, links, model.training["estimated_links"])
    script.drop(sample, blocks, pairs, vectors, links)
    model.passes, model.blocking = scheme.passes, scheme.report
    unweighted = {
        name: AttributeWeights(
            type=each.spec.type,
            levels=[LevelWeight(name=level.name, weight=0) for level in each.levels],
        )
        for name, each in whole.compared.items()
    }
    model.attributes = unweighted | model.attributes
    return model
