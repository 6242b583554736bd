"""Writers turn a script's actions into the statements of one engine."""

import importlib

from sqlmpi.db.render import Renderer
from sqlmpi.db.writers.base import Writer


def writer_for(renderer: Renderer, staged: str = "") -> Writer:
    """`staged` identifies a run whose stages are scripts of their own, and share their scratch."""
    module = importlib.import_module(f"{__name__}.{renderer.dialect}")
    writer: Writer = module.WRITER(renderer, staged)
    return writer
