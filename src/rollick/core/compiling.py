"""What the compiler is told about a class. Plain Python needs none of it, nor its package."""

from typing import TYPE_CHECKING

__all__ = ["is_compiled", "mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_):
        return lambda kind: kind


def is_compiled() -> bool:
    from rollick.core import state  # which imports this

    return not state.__file__.endswith((".py", ".pyc"))
