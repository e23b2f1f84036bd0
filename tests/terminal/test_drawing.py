import pytest

from rollick.terminal.drawing import dice


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_its_pips(face):
    assert sum(line.plain.count("●") for line in dice([face])) == face
