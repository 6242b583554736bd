"""The one place where a logistic regression is fitted."""

import warnings
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import expit
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from threadpoolctl import ThreadpoolController

from sqlmpi.errors import Refusal
from sqlmpi.learn.counts import Floats

MAX_ITERATIONS = 100
FIRMNESS = 1000  # pseudo-examples that hold the scale of the expected coefficients near 1
_THREADS = ThreadpoolController()


def regress(
    features: Any,
    links: Floats,
    others: Floats,
    spreads: Floats,
    expected: Floats | None = None,
    near: Floats | None = None,
) -> Floats:
    """A coefficient for each column of `features`, dense or sparse. No intercept is added.

    A row stands for `links` pairs that are links and `others` that are not, in any fractions.
    Each coefficient is drawn towards `expected`, or 0, from which it is thought to stray by its
    spread, a standard deviation. The search starts from `near`, if an answer is roughly known.
    """
    expected = np.zeros(len(spreads)) if expected is None else expected
    near = expected if near is None else near
    # scikit-learn has neither offsets nor a penalty for each column. So the first column is the
    # expected score, whose coefficient two made-up rows hold near 1, and the others are scaled.
    features = sparse.csr_array(features, dtype=np.float64)
    offset = sparse.csr_array((features @ expected)[:, None])
    scaled = sparse.hstack([offset, features @ sparse.diags_array(spreads)], format="csr")
    unit = sparse.csr_array(([1.0], ([0], [0])), shape=(1, scaled.shape[1]))
    yes, no = np.flatnonzero(links), np.flatnonzero(others)
    rows = sparse.vstack([unit, scaled[yes], unit, scaled[no]], format="csr")
    weights = np.r_[FIRMNESS * expit(1), links[yes], FIRMNESS * expit(-1), others[no]]
    learner = LogisticRegression(
        solver="newton-cholesky",
        fit_intercept=False,
        warm_start=True,
        tol=1e-6,
        max_iter=MAX_ITERATIONS,
    )
    learner.coef_ = np.r_[1, (near - expected) / spreads][None, :]
    # One thread is quicker on a problem this small, and gives the same digits every time.
    with warnings.catch_warnings(), _THREADS.limit(limits=1):
        warnings.simplefilter("error", ConvergenceWarning)
        try:
            learner.fit(rows, np.repeat([1, 0], [len(yes) + 1, len(no) + 1]), sample_weight=weights)
        except ConvergenceWarning:
            raise Refusal(
                "The model did not converge. Compare fewer attributes, or `borrow` another "
                "pair's model."
            ) from None
    return np.asarray(learner.coef_[0, 0] * expected + learner.coef_[0, 1:] * spreads)
