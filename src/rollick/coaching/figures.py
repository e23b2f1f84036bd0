"""Figures as the coach, reviews and charts spell them."""


def percent(share: float, places: int = 1) -> str:
    """`12.3%`. What is merely unlikely or likely is never rounded to none or all."""
    step = 10.0**-places
    if 1e-12 < share * 100 < step / 2:
        return f"<{step:.{places}f}%"
    if 1e-9 < 100 - share * 100 < step / 2:
        return f">{100 - step:.{places}f}%"
    return f"{share:z.{places}%}"


def points(amount: float) -> str:
    """`1.25`. A loss too small for two places is still not shown as none."""
    return "<0.01" if 0 < amount < 0.005 else f"{amount:.2f}"
