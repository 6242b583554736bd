"""A mixture finds something for its kind of links even in files that have none. Two checks."""

import math

import numpy as np

from sqlmpi.learn.counts import Bools, Floats
from sqlmpi.learn.scores import chance
from sqlmpi.learn.unlabelled.patterns import Patterns

# Log odds. Attributes depend on each other, so chance agreement may be this much commoner than it
# seems. Then 0.74 or more of the links are left on 15 files of people, and under 0.34 on 5 without.
MISJUDGED = 2
LEFT = 0.5
EXACT, FEW = 0.25, 5  # of the links of things, those that agree exactly on what is their own
DISBELIEF = 10  # log odds


def without_coincidences(patterns: Patterns, logits: Floats) -> Floats:
    """Coincidences pass for links by vouching for each other, and a little doubt undoes them all.

    Links, however few, stand without that help. If most fall, the rest bear twice the doubt.
    """
    near, share = patterns.pairs * patterns.near, 1.0
    links = float(near @ chance(logits))
    for _ in range(30):
        left = float(near @ chance(logits + math.log(share) - MISJUDGED))
        share = (left + 0.01) / (links + 0.01)
    return logits if share > LEFT else logits + math.log(share) - 2 * MISJUDGED


def anchored(patterns: Patterns, logits: Floats, own: list[int]) -> bool:
    """Whether enough links of things agree exactly to show that they are not mere lookalikes."""
    links = patterns.pairs * patterns.near * chance(logits)
    return bool(links @ _exact(patterns, own) + FEW >= EXACT * links.sum())


def without_lookalikes(patterns: Patterns, logits: Floats, own: list[int]) -> Floats:
    return np.where(_exact(patterns, own), logits, logits - DISBELIEF)


def _exact(patterns: Patterns, own: list[int]) -> Bools:
    """The first is the main text. The others, such as a year, may be missing."""
    main, *others = patterns.levels[own]
    return np.asarray(np.all([main == 1, *(level <= 1 for level in others)], axis=0))
