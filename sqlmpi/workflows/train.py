"""Training one pair: which learner, on which counts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sqlmpi.db.engines import Results
from sqlmpi.errors import Refusal
from sqlmpi.plan.model import Model, has_model, read_model
from sqlmpi.plan.pairs import PairPlan

if TYPE_CHECKING:
    from sqlmpi.workflows.link import Linkage

FEWEST_EXAMPLES, PLENTY = 20, 500  # between these, examples must cover a tenth of the smaller side


def train(job: Linkage, pair: PairPlan) -> Model:
    """The job has finished its identify stage."""
    [(known, identified, records)] = job.do("em/examples.sql", "train", pair=pair)["examples"].rows
    if known < PLENTY and pair.spec.borrow:
        job.progress.note(f"{pair.name} has {known} examples, and borrows from {pair.spec.borrow}.")
        return _lender(job, pair.spec.borrow).lent_to(pair)
    if pair.thesis and known < FEWEST_EXAMPLES:
        raise Refusal(
            f"Pair {pair.name} has {known} identifier links to learn from, and the thesis method "
            f"needs {FEWEST_EXAMPLES}. Let it `borrow` another pair's model."
        )
    # Verdicts are mostly of doubtful pairs, and no examples say how many duplicates a source has.
    enough = identified >= max(FEWEST_EXAMPLES, min(PLENTY, records / 10)) and not pair.dedupe
    if not enough and not pair.thesis:
        from sqlmpi.learn.em import train_unlabelled

        return train_unlabelled(job, pair)
    from sqlmpi.learn.blocking.scheme import learn_passes

    scheme = learn_passes(job, pair)
    counts = job.do("train/counts.sql", "train", pair=pair, passes=pair.passes(scheme.passes))
    return fit(pair, scheme.passes, counts).model_copy(update={"blocking": scheme.report})


def fit(pair: PairPlan, passes: list[list[str]], results: Results) -> Model:
    """From the results of train/counts.sql, however they were fetched."""
    from sqlmpi.learn.counts import read_counts
    from sqlmpi.learn.logistic import fit_logistic

    return fit_logistic(pair, passes, read_counts(pair, results))


def _lender(job: Linkage, name: str) -> Model:
    """The lender's model. If it needs training, that is a job of its own, with its own tables."""
    from sqlmpi.workflows.link import Linkage

    setup = job.setup
    if name in job.models:
        return job.models[name]
    if setup.models and has_model(setup.models, name):
        return read_model(setup.models, name)
    with Linkage(setup, job.engine, [name], job.progress, area="tmp0") as lending:
        return lending.train(lending.plan.pairs[name])
