"""The logistic model, on counts that follow known weights."""

import numpy as np
import pytest

from sqlmpi.learn.unlabelled.patterns import Patterns, Trait
from sqlmpi.learn.unlabelled.weights import fit_weights, logits_of
from sqlmpi.plan.study import Column


@pytest.mark.parametrize("step", [0.15, 0.9])
def test_the_slope_of_a_ladder_is_recovered(step):
    levels = ["missing", "equal", *(f"similar:{n / 20}" for n in range(18, 1, -1)), "differs"]
    column, flat = Column(compared=1, chance=1e-4, length=30, years=0), np.zeros(len(levels))
    trait = Trait("title", "text", "text", column, levels, flat, flat == 0)
    places = np.arange(1, len(levels))
    true = step * (10 - places)
    pairs, none = np.full(len(places), 200.0), np.zeros(len(places))
    links = pairs / (1 + np.exp(-true))
    patterns = Patterns(
        [trait], 1000, 1000, places[None], none[None], none == 0, none, pairs, none[:0], none[:0]
    )
    fitted = logits_of(fit_weights(patterns, links, pairs - links), patterns)
    assert fitted[4:15] == pytest.approx(true[4:15], abs=0.4)
