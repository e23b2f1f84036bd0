"""Simple formulas that have no saved value, as in a workbook that a script or a chatbot wrote."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from decimal import ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_UP, ROUND_UP, Decimal
from typing import Final

_LONGEST: Final = 200
_MOST_FORMULAS: Final = 3000
# Python reads these as a spreadsheet does. It would not `-2^2`, a range, or another sheet's cell.
_SIMPLE: Final = re.compile(r"[A-Z0-9 .,()+*/-]+")


def _rounding(how: str) -> Callable[..., Decimal]:
    def rounded(number: Decimal, digits: Decimal = Decimal(0)) -> Decimal:
        # A spreadsheet keeps 15 digits, so that 1 / 3 * 3 rounds down to 1.
        return Decimal(f"{number:.15g}").quantize(Decimal(1).scaleb(-digits), how)

    return rounded


_OPERATORS: Final[dict[type, Callable[..., Decimal]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}
_FUNCTIONS: Final[dict[str, Callable[..., Decimal]]] = {
    "ROUND": _rounding(ROUND_HALF_UP),
    "ROUNDUP": _rounding(ROUND_UP),
    "ROUNDDOWN": _rounding(ROUND_DOWN),
    "INT": lambda number: _rounding(ROUND_FLOOR)(number),
    "MROUND": lambda number, step: _rounding(ROUND_HALF_UP)(number / step) * step,
    "MIN": lambda *numbers: min(numbers),
    "MAX": lambda *numbers: max(numbers),
}


def worked_out(formulas: Mapping[str, str], numbers: Mapping[str, float]) -> dict[str, float]:
    """The result of each formula that can be sure of one. All go by their cells, such as `C3`."""
    if len(formulas) > _MOST_FORMULAS:
        return {}
    known: dict[str, Decimal | None] = {cell: Decimal(str(numbers[cell])) for cell in numbers}

    def value_at(cell: str) -> Decimal | None:
        if cell not in known:
            known[cell] = None  # which is what a circle of references finds
            text = formulas.get(cell, "").removeprefix("=").replace("$", "").upper().strip()
            try:
                if len(text) <= _LONGEST and _SIMPLE.fullmatch(text):
                    known[cell] = value_of(ast.parse(text, mode="eval").body)
            except (SyntaxError, ArithmeticError, TypeError, ValueError, RecursionError):
                return None
        return known[cell]

    def value_of(node: ast.expr) -> Decimal:
        match node:
            case ast.Constant(int(number) | float(number)):
                return Decimal(str(number))
            case ast.Name(cell) if (value := value_at(cell)) is not None:
                return value
            case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](value_of(operand))
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](value_of(left), value_of(right))
            case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
                return _FUNCTIONS[name](*map(value_of, arguments))
        raise ValueError("not simple")

    return {cell: float(value) for cell in formulas if (value := value_at(cell)) is not None}
