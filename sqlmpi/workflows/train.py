"""Getting each pair its model: the stored one, or one that is trained now."""

import contextlib
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from sqlmpi.db.render import Renderer
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.learn.counts import Counts, read_counts
from sqlmpi.learn.sloppiness import adapted
from sqlmpi.plan import Plan
from sqlmpi.plan.model import Damaged, Model, has_model, load_model, read_model, save_model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.steps import metrics
from sqlmpi.steps.identify import identify
from sqlmpi.steps.normalise import normalise
from sqlmpi.steps.patterns import count_patterns, count_residual_patterns
from sqlmpi.workflows.passes import Sizes, learn_passes, sizes_of, with_suitable_passes
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.verdicts import collect

FEWEST_EXAMPLES, PLENTY = 20, 500  # between these, examples must cover a tenth of the smaller side
SHRUNK = 0.5


def stored_models(setup: Setup, plan: Plan, given: Mapping[str, Model]) -> dict[str, Model]:
    """Call this before the first stage: a damaged model is then refused at once."""
    found = {name: given.get(name) or setup.stored_model(pair) for name, pair in plan.pairs.items()}
    return {name: model for name, model in found.items() if model}


def models_for(
    session: Session, setup: Setup, plan: Plan, given: Mapping[str, Model]
) -> dict[str, Model]:
    """A model for every pair, trained and saved if need be. The identify stage has run."""
    models = stored_models(setup, plan, given)
    for pair in sorted(plan.pairs.values(), key=lambda pair: bool(pair.spec.borrow)):
        session.script.section(f"Train {pair.name}")
        if pair.name not in models:
            sizes = sizes_of(session, pair)
            models[pair.name] = _trained(session, setup, pair, sizes, models)
            # What an empty source teaches must not score the records that it has next time.
            if setup.models and sizes.left_records and sizes.right_records:
                save_model(models[pair.name], setup.models, session.renderer)
                models[pair.name] = load_model(setup.models, pair)
        suited = with_suitable_passes(session, pair, models[pair.name])
        if suited is not models[pair.name] and setup.models and has_model(setup.models, pair.name):
            _keep_passes(session, suited, setup.models)
        models[pair.name] = suited
    return models


def _keep_passes(session: Session, model: Model, folder: Path) -> None:
    """So that `render`, `explain` and the next run use them too."""
    try:
        earlier = save_model(model, folder, session.renderer, same_score=True)
        session.progress.note(f"The model keeps these passes. Its old ones are in {earlier}/.")
    except Refusal as refusal:
        session.progress.note(f"{refusal} Until then, `render` and `explain` use the old passes.")


def train(
    session: Session, setup: Setup, plan: Plan, counted_in: list[list[str]] | None = None
) -> Model:
    """The plan's one pair, from its sources to a model that is not saved yet.

    `counted_in` are the passes in which to count pairs, if that must precede learning any.
    """
    [pair] = plan.pairs.values()
    prepare(session, plan)
    sizes = sizes_of(session, pair)
    for side, records in zip(pair.sides, (sizes.left_records, sizes.right_records), strict=True):
        if not records:
            raise Refusal(
                f"Source {side.source.name} has no record to learn from. Check --data, or its "
                "table and filter."
            )
    return _trained(session, setup, pair, sizes, {}, counted_in)


def replace_model(model: Model, folder: Path, renderer: Renderer, force: bool) -> Path | None:
    """Saves the model, and returns where the one that it replaces is kept.

    Unless forced, one that was trained on far more stays in use.
    """
    if not force and has_model(folder, model.pair):
        with contextlib.suppress(Damaged):
            _check_not_shrunk(read_model(folder, model.pair), model)
    return save_model(model, folder, renderer)


def _check_not_shrunk(stored: Model, new: Model) -> None:
    before, now = stored.training, new.training
    if "left_records" in before:
        figures = ["left_records", "right_records", "known_links"]
    else:  # all that format 1 tells; of a borrowed model, it tells the lender's
        figures = [] if stored.borrowed_from else ["known_links", "estimated_links"]
    for figure in figures:
        was, has = before.get(figure, 0), now.get(figure, now["known_links"])
        if was >= FEWEST_EXAMPLES and has < SHRUNK * was:
            raise Refusal(
                f"The model of {new.pair} was trained on {was:,} {figure.replace('_', ' ')}, and "
                f"now there are {has:,}, so it is not replaced. Check --data and --year. If the "
                "data is right, add --force."
            )


def prepare(session: Session, plan: Plan) -> None:
    """The stages that come before training the plan's one pair."""
    [pair], script = plan.pairs.values(), session.script
    collect(session)
    script.section("Normalise")
    metrics.begin(script)
    normalise(script, plan)
    script.section(f"Identify {pair.name}")
    identify(script, pair)
    session.run()
    script.section(f"Train {pair.name}")


def learns_from_residuals(pair: PairPlan) -> bool:
    return not pair.thesis and not pair.dedupe


def _trained(
    session: Session,
    setup: Setup,
    pair: PairPlan,
    sizes: Sizes,
    models: Mapping[str, Model],
    counted_in: list[list[str]] | None = None,
) -> Model:
    known, lender = sizes.known_links, pair.spec.borrow
    smaller = min(sizes.left_records, sizes.right_records)
    # Verdicts are mostly of doubtful pairs, and no examples say how many duplicates a source has.
    enough = sizes.identifier_links >= max(FEWEST_EXAMPLES, min(PLENTY, smaller / 10))
    if known < PLENTY and lender:
        session.progress.note(f"{pair.name} has {known} examples, and borrows from {lender}.")
        model = (models.get(lender) or _lender(session, setup, lender)).lent_to(pair)
    elif pair.thesis and known < FEWEST_EXAMPLES:
        raise Refusal(
            f"Pair {pair.name} has {known} identifier links to learn from, and the thesis method "
            f"needs {FEWEST_EXAMPLES}. Let it `borrow` another pair's model."
        )
    elif pair.thesis or (enough and not pair.dedupe):
        model = _from_known_links(session, pair, counted_in)
    else:
        from sqlmpi.workflows.unlabelled import train_unlabelled

        model = train_unlabelled(session, pair)
    model.check_fits(pair)
    if not model.borrowed_from:
        model.blocking["residuals"] = list(sizes.residuals(pair))
    if learns_from_residuals(pair) and "links_by_level" in model.training:
        count_residual_patterns(session.script, pair)
        model = adapted(model, _counts(session, pair))
    model.training = model.training | asdict(sizes)
    return model


def _from_known_links(
    session: Session, pair: PairPlan, counted_in: list[list[str]] | None
) -> Model:
    scheme = learn_passes(session, pair)
    count_patterns(session.script, pair, pair.passes(counted_in or scheme.passes))
    counts = _counts(session, pair)
    from sqlmpi.learn.logistic import fit_logistic  # SciPy, which a stored model does not need

    model = fit_logistic(pair.name, list(pair.compared.values()), counts)
    model.passes, model.blocking = scheme.passes, scheme.report
    if not pair.thesis and not pair.dedupe:
        model.prior = None  # a run finds the odds of having a partner itself
    return model


def _counts(session: Session, pair: PairPlan) -> Counts:
    found = session.run()
    shape = len(pair.compared), pair.spec.folds
    return read_counts(found["patterns"].rows, found["totals"].rows[0], *shape)


def _lender(session: Session, setup: Setup, name: str) -> Model:
    """If it needs training, that is done in a session of its own, with its own tables."""
    if setup.models and has_model(setup.models, name):
        return read_model(setup.models, name)
    with setup.session(session.engine, session.progress, area="tmp0") as lending:
        model = train(lending, setup, setup.plan([name], lending.renderer, session.engine))
    if setup.models:
        save_model(model, setup.models, session.renderer)
    return model
