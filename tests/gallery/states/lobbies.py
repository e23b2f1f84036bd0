from rollick import catalog
from tests.gallery.games import LONG_NAMES
from tests.gallery.state import state


@state(each=catalog.GAMES, reaches=[".lobby .primary"])
def lobby_host(visitor, game):
    visitor.enter(visitor.host(game))


@state(reaches=[".lobby .primary"])
def lobby_london(visitor):
    visitor.enter(visitor.host("monopoly"))
    visitor.press("London")
    visitor.page.get_by_text("London").nth(1).wait_for(state="attached")


@state(each=catalog.GAMES)
def lobby_guest(visitor, game):
    host = visitor.host(game)
    host.do("sit", name="Ann")
    visitor.enter(visitor.guest(host))


@state(reaches=[".lobby .primary"])
def lobby_eight_players(visitor):
    host = visitor.host("monopoly")
    host.do("sit", name=LONG_NAMES[0])
    for name in LONG_NAMES[1:7]:
        visitor.guest(host).do("sit", name=name)
    host.do("add_bot", bot="expert")
    visitor.enter(host)


@state(needs=[".refusal"])
def lobby_name_taken(visitor):
    host = visitor.host("monopoly")
    host.do("sit", name="Ann")
    visitor.enter(visitor.guest(host))
    visitor.page.get_by_label("Player's name").fill("ann")
    visitor.press("Take a seat")
