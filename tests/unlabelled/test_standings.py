"""What first and second choices show, on made-up pairs whose truth is known."""

import numpy as np
import pytest

from sqlmpi.learn.unlabelled.rivals import CLEAR, read_standings

RECORDS = 600


def standings(partnered, seed):
    """Each record of a side scores every other, and the first so many their partner higher."""
    draw = np.random.default_rng(seed)
    crowded = draw.normal(0, 0.7, (2, RECORDS))
    logits = draw.exponential(1, (RECORDS, RECORDS)) + crowded[0, :, None] + crowded[1] - 12
    logits[range(partnered), range(partnered)] += draw.normal(10, 2, partnered)
    best, counts = logits.max(axis=0), {}
    for own, scores in enumerate(logits):
        order, counts_too = np.argsort(-scores), True
        for place, other in enumerate(order[:2]):
            logit = scores[other]
            lead = logit - np.delete(logits[:, other], own).max()
            contested = min(lead, logit - scores[order[place + 1]]) < CLEAR
            crowding = 1000 * (best > logit).mean()
            key = np.floor(10 * logit), place + 1, scores.max() > 0
            row = np.array([1, lead > 0, lead < 0, contested, crowding])
            counts[key] = counts.get(key, 0) + np.r_[row * counts_too, 1]
            counts_too = lead > 0
    false = sum(own >= partnered or other != own for own, other in enumerate(logits.argmax(axis=1)))
    return read_standings([[*key, *row] for key, row in counts.items()]), false


@pytest.mark.parametrize("seed", range(5))
def test_files_with_nothing_in_common_show_no_links(seed):
    assert not standings(0, seed)[0].show_links(RECORDS)


@pytest.mark.parametrize("partnered", [150, 300, 500])
def test_second_choices_count_the_false_first_choices(partnered):
    found, false = standings(partnered, seed=1)
    assert found.show_links(RECORDS)
    firsts, seconds = found.weak_and_lost
    assert firsts / seconds * found.second.pairs.sum() == pytest.approx(false, rel=0.35)


def test_no_pairs_show_no_links():
    assert not read_standings([]).show_links(RECORDS)


@pytest.mark.parametrize("partnered", [150, 300, 500])
def test_the_calibration_counts_the_links_among_the_first_choices(partnered):
    found, false = standings(partnered, seed=2)
    assert found.first.kept @ found.calibration()[1] == pytest.approx(RECORDS - false, abs=40)
