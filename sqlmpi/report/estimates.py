"""How far a run's estimates of false and missed links can be relied on.

docs/monitoring.md gives the measurements behind these figures.
"""

import math
from collections.abc import Mapping

from sqlmpi.plan.model import Model

# A fit without known links errs about so many times as often as its probabilities say.
FALSE_OF_MIXTURE, FALSE_OF_SEEDS, MISSED = 1.25, 5, 2.5
# Near misses are the edge of a tail of worse ones. Those of a doubted fit are mostly just unclear.
MISSED_IF_DOUBTED = 1.25
# The factor by which an estimate may be off, apart from chance.
OFF_WHEN_CHECKED, OFF_WHEN_UNCHECKED, OFF_WHEN_DOUBTED = 2, 5, 10
DEVIATIONS = 2


def overconfidence(model: Model) -> float:
    """What the false links that a model expects of itself are multiplied by."""
    if shortfall(model) == 1:
        return 1
    return FALSE_OF_SEEDS if "seeds" in model.training else FALSE_OF_MIXTURE


def shortfall(model: Model) -> float:
    """The same for its missed links, of which it then counts only the near misses."""
    if "link" in model.training or model.method == "thesis":
        return 1
    return MISSED_IF_DOUBTED if model.training.get("doubts") else MISSED


def error_ranges(
    outcome: Mapping[str, float], training: Mapping[str, float], doubted: bool
) -> dict[str, list[int]]:
    """The least and most to expect of `false_links` and `missed_links`, from a run's figures."""
    checked = "link_recall" in training and not (training["borrowed"] or training["edited"])
    factor = OFF_WHEN_DOUBTED if doubted else OFF_WHEN_CHECKED if checked else OFF_WHEN_UNCHECKED
    wrong, missed = (_around(outcome[name], factor) for name in ("false_links", "missed_links"))
    wrong[1] = min(wrong[1], round(outcome["model_links"]))
    if doubted:  # a fit that sees nothing also expects to miss nothing
        missed[1] = max(missed[1], round(outcome["records"] - outcome["links"]))
    return {"false_links": wrong, "missed_links": missed}


def _around(estimate: float, factor: float) -> list[int]:
    """A count's square root varies by a half, whatever its size."""
    least = max(math.sqrt(estimate / factor) - DEVIATIONS / 2, 0) ** 2
    most = (math.sqrt(estimate * factor + 1) + DEVIATIONS / 2) ** 2
    return [math.floor(least), math.ceil(most)]
