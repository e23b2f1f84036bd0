from pathlib import Path

import pytest

from rollick.core.errors import BadInput
from rollick.terminal.setup_form import SetupForm


@pytest.mark.parametrize(
    ("position", "players", "rules", "named"),
    [
        ({"to_move": 5}, ["Ann", "Bo"], {}, True),
        ({"players": [{"name": "A"}, {"name": "Bo"}]}, None, {}, True),
        ({"players": [{"name": "Ann"}, {"name": "Bo"}]}, None, {"name": 1}, False),
        ({"to_move": 1}, ["A", "Bo"], {}, False),
    ],
)
def test_a_positions_file_is_named_only_for_its_own_faults(position, players, rules, named):
    form = SetupForm("monopoly", players, rules, position=position, position_file=Path("at.toml"))
    with pytest.raises(BadInput) as refusal:
        form.check(())
    assert str(refusal.value).startswith("at.toml: ") == named
