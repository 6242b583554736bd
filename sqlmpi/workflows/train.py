"""Getting each pair its model: the stored one, or one that is trained now."""

import importlib
import threading
from collections.abc import Mapping

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan import Plan
from sqlmpi.plan.model import Model
from sqlmpi.workflows.setup import Setup


def stored_models(setup: Setup, plan: Plan, given: Mapping[str, Model]) -> dict[str, Model]:
    """Call this before the first stage: a damaged model is then refused at once."""
    found = {name: given.get(name) or setup.stored_model(pair) for name, pair in plan.pairs.items()}
    if not all(found.values()):
        # scikit-learn takes a second to load, which can pass while the database works.
        threading.Thread(target=importlib.import_module, args=["sqlmpi.learn.regression"]).start()
    return {name: model for name, model in found.items() if model}


def models_for(
    session: Session, setup: Setup, plan: Plan, given: Mapping[str, Model]
) -> dict[str, Model]:
    """A model for every pair. The identify stage has run."""
    models = stored_models(setup, plan, given)
    for name in plan.pairs.keys() - models.keys():
        raise Refusal(f"Pair {name} has no model.")
    return models
