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
from sqlmpi.learn.scores import scores

PATTERNS = np.array(list(product((1, 2), repeat=3)))  # equal or differs, on three categories
POSSIBLE = 10**7


@pytest.fixture(scope="module")
def attributes():
    kinds = dict.fromkeys(("first", "last", "sex"), "category")
    with job_of({name: people("A B - C") for name in "ab"}, kinds) as job:
        return list(job.plan.pairs["ab"].compared.values())


def counts_of(links, others, patterns=PATTERNS):
    def halves(counts):
        return np.column_stack([counts, counts]) / 2

    sampled = max(int(np.sum(links)), 1)
    rarities, strangers = np.full(patterns.shape, 2.0), np.zeros(len(patterns))
    return Counts(patterns, rarities, halves(links), halves(others), strangers, sampled, POSSIBLE)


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


def test_agreements_that_depend_on_each_other_are_found_at_near_levels():
    """Strangers who were born in one town often live in one town, whatever their streets."""
    place = {"type": "code", "levels": [2, 4]}
    rows = [{"born": "1234", "lives": "1234", "sex": "F"}]
    with job_of({"a": rows, "b": rows}, {"born": place, "lives": place, "sex": "category"}) as job:
        compared = job.plan.pairs["ab"].compared
    town = [level.name for level in compared["born"].levels].index("prefix:2")
    places = (1, town, len(compared["born"].levels) - 1)
    patterns = np.array(list(product(places, places, (1, 2))))
    m = np.prod(list(product((0.7, 0.2, 0.1), (0.6, 0.2, 0.2), (0.9, 0.1))), axis=1)
    u = np.prod(list(product((0.02, 0.08, 0.9), (0.01, 0.09, 0.9), (0.5, 0.5))), axis=1)
    u *= np.where((patterns[:, :2] <= town).all(axis=1), 8, 1)
    u /= u.sum()
    counts = counts_of(1e6 * m, (POSSIBLE - 1e6) * u, patterns)
    model = logistic.fit_logistic("ab", list(compared.values()), counts)
    [term] = model.interactions
    assert term.levels == {"born": town, "lives": town}
    assert term.weight == pytest.approx(-np.log(8), abs=0.05)


def test_two_rare_categories_that_differ_weigh_less_than_a_rare_and_a_common_one(attributes):
    patterns = np.array([[1, 1, 1], [1, 1, 2], [1, 1, 2], [2, 2, 1], [2, 2, 2], [2, 2, 2]])
    counts = counts_of([900, 100, 0, 9, 1, 0], [10, 10, 80, 1e5, 1e5, 8e5], patterns)
    counts.rarities[:, 2] = [3, 0.1, 3] * 2
    model = logistic.fit_logistic("ab", attributes, counts)
    equal, common, rare = scores(model, patterns, counts.rarities)[:3]
    assert equal > common > rare + 4


def test_examples_of_one_category_still_make_another_count_against(attributes):
    alike = PATTERNS[PATTERNS[:, 2] == 1]
    counts = counts_of([9000, 500, 500, 10], [10, 1000, 1000, 1e5], alike)
    counts.strangers[-1] = 20_000
    _, equal, differs = logistic.fit_logistic("ab", attributes, counts).attributes["sex"].levels
    assert differs.at(2) < equal.at(0) - 5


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
