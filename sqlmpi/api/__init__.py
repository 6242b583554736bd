"""sqlmpi from Python: files or data frames in, Arrow tables out."""

from sqlmpi.api.bare_files import Result, link
from sqlmpi.api.project import Project
from sqlmpi.api.results import Comparison, Entity, Explanation, Outcome, Preview

__all__ = ["Comparison", "Entity", "Explanation", "Outcome", "Preview", "Project", "Result", "link"]
