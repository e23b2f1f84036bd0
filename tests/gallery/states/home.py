from rollick import catalog
from tests.gallery.games import LONG_NAMES, finished, under_way
from tests.gallery.state import state


@state
def home(visitor):
    visitor.open("/")


@state
def home_many_tables(visitor):
    for number, game in enumerate([*catalog.GAMES] * 3):
        host = visitor.upload(finished(game)) if number % 3 else visitor.host(game)
        for name in () if number % 3 else LONG_NAMES[: catalog.definition(game).seats[-1]]:
            host.do("sit", name=name)
        visit = {
            "token": host.token,
            "title": catalog.definition(game).title,
            "names": [seat["name"] for seat in host.room["seats"]],
            "seen": 1_750_000_000_000 + number * 86_400_000,
        }
        visitor.remember(f"room.{host.id}", visit)
    visitor.open("/")
    visitor.page.get_by_role("heading", name="Your tables").evaluate("h => h.scrollIntoView()")


@state(needs=[".latest a"])
def home_after_leaving_a_game(visitor):
    visitor.table(under_way("monopoly", 0, tuple(LONG_NAMES)))
    visitor.open("/")


@state
def home_no_such_room(visitor):
    visitor.open("/r/nowhere")
