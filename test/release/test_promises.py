"""A program that was written against the release keeps working. Additions pass."""

import pytest
from release import surface
from release.fixtures import promised


@pytest.mark.parametrize("part", surface.PARTS)
def test_nothing_public_was_removed_or_changed(part):
    assert len(promised(part)) > 20
    assert sorted(promised(part) - set(surface.PARTS[part]())) == []
