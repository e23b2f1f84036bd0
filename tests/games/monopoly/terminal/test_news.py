from types import SimpleNamespace

import pytest

import rollick
from rollick.games.monopoly.terminal.news import News

HAGGLING = ["offer 1 give $10 get 3", "reject", "offer 1 give $20 get 3", "counter give 3 get $90"]


def news_of(other, moves):
    position = {"deeds": {"3": {"owner": 1}}}
    game, told = rollick.new_game("monopoly", ["Al=bot:steady", other], position=position), []
    news = News(game, SimpleNamespace(tell=lambda sentence, fresh=False: told.append(sentence)))
    for move in moves:
        for event in game.play(move):
            news.tell(event)
    news.flush()
    return told


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("reject", ["Bo haggles with Al in vain."]),
        ("accept", ["Bo offers Al Baltic Avenue in return for $90.", "Al accepts Bo's offer."]),
    ],
)
def test_between_bots_only_the_outcome_of_haggling_is_told(answer, told):
    assert news_of("Bo=bot:steady", [*HAGGLING, answer]) == told


def test_with_a_person_every_offer_is_told():
    assert len(news_of("Bo", [*HAGGLING, "reject"])) == 5
