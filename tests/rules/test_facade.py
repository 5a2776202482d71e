import doctest

import rules


def test_the_example_plays():
    result = doctest.testmod(rules)
    assert result.attempted and not result.failed


def test_it_has_all_that_it_names():
    assert [name for name in rules.__all__ if not hasattr(rules, name)] == []
