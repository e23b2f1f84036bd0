"""What a client may send. docs/web-protocol.md is the promise that these shapes keep."""

from typing import Annotated, Any, Literal, get_args

import msgspec

from rollick.core.decoding import Shape, shaped
from rollick.core.errors import BadInput
from rollick.core.text import quoted, suggestion

Pace = Literal["slow", "normal", "fast"]
Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Token = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{43}\Z")]


class Message(Shape, kw_only=True, tag_field="type"):
    id: Count | None = None  # comes back in the answer


class Hello(Message, kw_only=True, tag="hello"):
    token: Token | None = None
    name: str | None = None
    tokens: Annotated[tuple[str, ...], msgspec.Meta(max_length=50)] = ()  # of other rooms


class Introduce(Message, kw_only=True, tag="introduce"):
    name: str


class Ping(Message, kw_only=True, tag="ping"):
    pass


class Sit(Message, kw_only=True, tag="sit"):
    name: str


class AddBot(Message, kw_only=True, tag="add_bot"):
    bot: str


class Remove(Message, kw_only=True, tag="remove"):
    name: str  # not a number, which would mean the next seat on a second click


class Configure(Message, kw_only=True, tag="configure"):
    rules: dict[str, Any] | None = None
    hints: bool | None = None
    pace: Pace | None = None


class RollForOrder(Message, kw_only=True, tag="roll_for_order"):
    pass


class Start(Message, kw_only=True, tag="start"):
    pass


class Play(Message, kw_only=True, tag="move"):
    version: Count
    move: str
    seat: Count | None = None  # by default the seat to move


class Undo(Message, kw_only=True, tag="undo"):
    version: Count


class Check(Message, kw_only=True, tag="check"):
    move: str
    seat: Count | None = None


class Hold(Message, kw_only=True, tag="hold"):
    seat: Count


class CallTime(Message, kw_only=True, tag="call_time"):
    agree: bool = True


class StandIn(Message, kw_only=True, tag="stand_in"):
    seat: Count
    bot: str | None = None  # by default the game's usual one


class Claim(Message, kw_only=True, tag="claim"):
    seat: Count


class Free(Message, kw_only=True, tag="free"):
    seat: Count


class Ask(Message, kw_only=True, tag="ask"):
    seat: Count


class Grant(Message, kw_only=True, tag="grant"):
    seat: Count


class Refuse(Message, kw_only=True, tag="refuse"):
    seat: Count


class Rematch(Message, kw_only=True, tag="rematch"):
    pass


class Close(Message, kw_only=True, tag="close"):
    pass


SeatChange = Sit | AddBot | Remove | StandIn | Claim | Free | Ask | Grant | Refuse
RoomChange = Configure | RollForOrder | Start | Rematch | Close
InPlay = Play | Undo | Check | Hold | CallTime
AnyMessage = Hello | Introduce | Ping | SeatChange | RoomChange | InPlay
MESSAGES: dict[str, type[AnyMessage]] = {
    kind.__struct_config__.tag: kind for kind in get_args(AnyMessage)
}


class NewRoom(Shape, kw_only=True):
    game: str
    rules: dict[str, Any] = msgspec.field(default_factory=dict)
    board: dict[str, Any] | str | None = None  # data or a bundled one's name, and never a path
    scorecard: dict[str, Any] | str | None = None  # the same, by a game's own word for it


def parse_object(content: bytes | str, what: str) -> dict[str, Any]:
    try:
        data = msgspec.json.decode(content)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise BadInput(f"{what} must be one JSON object.")
    return data


def read_message(data: dict[str, Any]) -> AnyMessage:
    kind = data.get("type")
    if not isinstance(kind, str) or kind not in MESSAGES:
        raise BadInput(f"There is no message of type {quoted(kind)}. {suggestion(kind, MESSAGES)}")
    return shaped(data, MESSAGES[kind], "The message")


def encode(data: object) -> str:
    return msgspec.json.encode(data).decode()
