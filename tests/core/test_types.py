"""What each type makes of the spellings that people really have."""

import pytest
from spellings import CASES
from tiny import cleaned


@pytest.mark.parametrize("name", CASES)
def test_clean_values(name):
    attribute, column, expected = CASES[name]
    assert cleaned(list(expected), attribute, {"from": "v", **column})[0] == list(expected.values())
