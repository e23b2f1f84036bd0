"""The secrets: a room's link and a member's token. Only a token's hash is ever kept."""

import hashlib
import secrets
from typing import NewType

Member = NewType("Member", str)


def new_id() -> str:
    """For a room, or anything else whose link is its secret."""
    return secrets.token_urlsafe(16)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def member_of(token: str) -> Member:
    """A token has 256 random bits, so a fast hash with no salt is enough."""
    return Member(hashlib.sha256(token.encode(errors="replace")).hexdigest())
