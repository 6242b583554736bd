"""Every type and level gives on Oracle what it gives on DuckDB."""

import contextlib

import pytest

from sqlmpi.db.engines import connect
from tests.core import kinds
from tests.oracle import parity
from tests.oracle.conftest import ADDRESS


@pytest.mark.parametrize(
    ("make", "check"), [(kinds.spelt, kinds.check_spellings), (kinds.paired, kinds.check_levels)]
)
def test_types_and_levels(oracle, tmp_path, make, check):
    setup = make(tmp_path)
    parity.load(tmp_path)
    with contextlib.closing(connect(ADDRESS)) as engine:
        check(setup, engine)
