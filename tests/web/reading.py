"""Waiting for a message of one type."""

_MOST_MESSAGES = 1000


def next_of(guest, type):
    for _ in range(_MOST_MESSAGES):
        if (message := guest.read())["type"] == type:
            return message
    raise AssertionError(f"No {type} came.")


def notice(guest):
    return next_of(guest, "notice")["text"]
