import json

import msgspec
import pytest

import rollick
from rollick import catalog
from rollick.coaching.review import review


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_game_with_no_moves_has_a_review_ready_for_json(name):
    document = json.loads(msgspec.json.encode(review(rollick.new_game(name))))
    assert (document["game"], document["over"], document["winners"]) == (name, False, [])
    assert document["summary"]
