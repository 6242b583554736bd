"""The one place where a logistic regression is fitted."""

from typing import Any

import numpy as np
from scipy import sparse

from sqlmpi.errors import Refusal
from sqlmpi.learn.counts import Floats
from sqlmpi.learn.scores import chance

MAX_ITERATIONS = 100
FIRMNESS = 1000  # pseudo-examples that hold the scale of the expected coefficients near 1
CONVERGED = 1e-4  # the gain in log likelihood that a last step promises
FLAT = 1e-6  # a row that bends the loss less than this hardly steers a step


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
    used = np.flatnonzero(links + others)
    features = sparse.csr_array(features, dtype=np.float64)[used]
    # The first column is the expected score, whose coefficient a made-up row holds near 1. The
    # others are scaled so that one penalty suits them all.
    offset = sparse.csr_array((features @ expected)[:, None])
    scaled = sparse.hstack([offset, features @ sparse.diags_array(spreads)], format="csr")
    unit = sparse.csr_array(([1.0], ([0], [0])), shape=(1, scaled.shape[1]))
    yes, no = FIRMNESS * chance(np.array([1.0, -1.0]))
    fitted = newton(
        sparse.vstack([unit, scaled], format="csr"),
        np.r_[yes, links[used]],
        np.r_[no, others[used]],
        np.r_[1, (near - expected) / spreads],
    )
    return np.asarray(fitted[0] * expected + fitted[1:] * spreads)


def newton(rows: Any, links: Floats, others: Floats, start: Floats) -> Floats:
    """The likeliest coefficients of sparse `rows`, under a standard normal prior on each.

    It is scikit-learn's fit, which takes longer to load than this takes to run.
    """

    def loss(logits: Floats, coefficients: Floats) -> float:
        surprise = (links + others) * np.logaddexp(0, logits) - links * logits
        return float(surprise.sum() + coefficients @ coefficients / 2)

    fitted = start
    for _ in range(MAX_ITERATIONS):
        logits = rows @ fitted
        chances = chance(logits)
        gradient = ((links + others) * chances - links) @ rows + fitted
        bends = (links + others) * chances * (1 - chances)
        steering = np.flatnonzero(bends > FLAT)
        some = sparse.diags_array(np.sqrt(bends[steering])) @ rows[steering]
        step = -np.linalg.solve((some.T @ some).toarray() + np.eye(len(fitted)), gradient)
        promised = -gradient @ step
        if promised < CONVERGED:
            return np.asarray(fitted + step)
        # Far from the answer a whole step overshoots, so it is halved until it gains its share.
        now, moved, size = loss(logits, fitted), rows @ step, 1.0
        while loss(logits + size * moved, fitted + size * step) > now - size * promised / 4:
            size /= 2
        fitted = fitted + size * step
    raise Refusal(
        "The model did not converge. Compare fewer attributes, or `borrow` another pair's model."
    )
