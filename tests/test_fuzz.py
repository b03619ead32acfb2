import pytest

from tests.fuzz import TARGETS, fuzz


@pytest.mark.parametrize("name", TARGETS)
def test_a_parser_gives_a_result_or_our_own_error(name):
    fuzz(name)
