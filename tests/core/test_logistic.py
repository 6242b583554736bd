"""The fit, on counts drawn from a model that we know."""

from itertools import product

import numpy as np
import pytest
from scipy import sparse
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from tiny import job_of, people

from sqlmpi.errors import Refusal
from sqlmpi.learn import logistic, regression
from sqlmpi.learn.counts import Counts

PATTERNS = np.array(list(product((1, 2), repeat=3)))  # equal or differs, on three categories
POSSIBLE = 10**7


@pytest.fixture(scope="module")
def attributes():
    kinds = dict.fromkeys(("first", "last", "sex"), "category")
    with job_of({name: people("A B - C") for name in "ab"}, kinds) as job:
        return list(job.plan.pairs["ab"].compared.values())


def counts_of(links, others):
    def halves(counts):
        return np.column_stack([counts, counts]) / 2

    sampled = max(int(np.sum(links)), 1)
    rarities, strangers = np.full(PATTERNS.shape, 2.0), np.zeros(len(PATTERNS))
    return Counts(PATTERNS, rarities, halves(links), halves(others), strangers, sampled, POSSIBLE)


def score(model, pattern):
    levels = dict(zip(model.attributes, pattern, strict=True))
    terms = [model.attributes[name].levels[level] for name, level in levels.items()]
    joint = [t.weight for t in model.interactions if all(levels[name] == 1 for name in t.levels)]
    return model.intercept + sum(term.weight + 2 * term.slope for term in terms) + sum(joint)


def test_the_score_is_the_log_likelihood_ratio_even_where_attributes_depend_on_each_other(
    attributes,
):
    agree = PATTERNS == 1
    m = np.where(agree, 0.9, 0.1).prod(axis=1)
    u = np.where(agree, 0.1, 0.9).prod(axis=1) * np.where(agree[:, 0] & agree[:, 1], 5, 1)
    u /= u.sum()
    model = logistic.fit_logistic("ab", attributes, counts_of(1e6 * m, (POSSIBLE - 1e6) * u))
    assert [score(model, each) for each in PATTERNS] == pytest.approx(np.log(m / u), abs=0.02)
    assert [list(term.levels) for term in model.interactions] == [["first", "last"]]
    accepted = expit(np.log(m / u / 9)) >= 0.5
    assert model.training["link"]["recall"] == pytest.approx(m[accepted].sum(), abs=1e-4)
    assert model.training["non_link"]["recall"] == pytest.approx(u[~accepted].sum(), abs=1e-4)


def test_separated_classes_and_dead_levels_are_named_and_leave_finite_weights(attributes):
    links, others = np.eye(8)[0] * 500, np.eye(8)[7] * 500
    model = logistic.fit_logistic("ab", attributes, counts_of(links, others))
    assert model.training["separated"]
    assert "sex: missing" in model.training["unseen_levels"]
    assert -40 < score(model, (2, 2, 2)) < 0 < score(model, (1, 1, 1)) < 40


def test_one_class_is_refused(attributes):
    with pytest.raises(Refusal, match="one class only"):
        logistic.fit_logistic("ab", attributes, counts_of(np.zeros(8), np.ones(8)))


def test_a_fit_that_does_not_converge_is_refused(attributes, monkeypatch):
    monkeypatch.setattr(regression, "MAX_ITERATIONS", 1)
    with pytest.raises(Refusal, match="did not converge"):
        logistic.fit_logistic("ab", attributes, counts_of(np.arange(8) * 1e3, np.ones(8) * 1e3))


@pytest.mark.parametrize("seed", range(8))
def test_the_fit_is_that_of_scikit_learn(seed):
    """From a poor start, with counts of very different sizes, and with separated classes too."""
    chance = np.random.default_rng(seed)
    rows = chance.normal(size=(300, 12)) * (chance.random((300, 12)) < 0.4)
    pairs = 10 ** chance.uniform(-2, 5, 300)
    share = expit(rows @ chance.normal(0, 3, 12))
    share = share.round() if seed % 2 else share
    links, others = pairs * share, pairs * (1 - share)
    reference = LogisticRegression(
        solver="newton-cholesky", fit_intercept=False, tol=1e-14, max_iter=500
    ).fit(np.r_[rows, rows], np.repeat([1, 0], 300), sample_weight=np.r_[links, others])
    fitted = regression.newton(sparse.csr_array(rows), links, others, chance.normal(0, 5, 12))
    assert fitted == pytest.approx(reference.coef_[0], abs=1e-3)
