"""A mixture finds something for its kind of links even in files that have none. Two checks."""

import math

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.scores import chance
from sqlmpi.learn.unlabelled.kinds import EXACT
from sqlmpi.learn.unlabelled.patterns import Patterns

# Log odds. Attributes depend on each other, so chance agreement may be this much commoner than it
# seems. Then 0.74 or more of the links are left on 15 files of people, and under 0.34 on 5 without.
MISJUDGED = 2
LEFT = 0.5
FEW = 5  # links, which show nothing
BORNE_OUT = 0.25  # of links, the fewest that agree on each other attribute
CLEAR = 0.5  # of the pairs whose main texts are about as alike as those of links, the links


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


def reworded(patterns: Patterns, logits: Floats, main: int) -> bool:
    """Whether links of things seldom agree exactly on their main text, and yet look like links.

    Variants thin out with no gap between them and the other pairs, or lack some other agreement.
    """
    near = patterns.pairs * patterns.near
    links = near * chance(logits)
    if links @ (patterns.levels[main] == 1) >= EXACT * links.sum():
        return False
    for a, trait in enumerate(patterns.traits):
        found = patterns.tally(a, links)[1:]
        agreeing = found @ trait.strong[1:]
        if a != main and trait.family != "category" and agreeing + FEW < BORNE_OUT * found.sum():
            return False
    found, pairs = (patterns.tally(main, each)[1:] for each in (links, near))
    found, pairs = np.cumsum(found[pairs > 0]), np.cumsum(pairs[pairs > 0])
    below = min(int(np.argmax(found >= 0.9 * found[-1])) + 1, len(pairs) - 1)
    return bool(found[-1] > CLEAR * pairs[below] + FEW)
