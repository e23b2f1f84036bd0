"""The expert's judgment, as figures tuned by self-play with benchmarks/tune_expert.py.

Money is in units of the board's usual price of land, so that the figures suit any board.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """For the classic game."""

    horizon: float = 29.0  # the opponents' turns of rent that a holding is valued by
    land: float = 0.9  # what land keeps of its price, rent aside, while the end is far off
    waste: float = 0.1  # and what a house loses of its cost
    credit: float = 0.24  # income soon to come, which counts towards building
    later: float = 0.089  # the worth of houses that cannot be paid for yet
    one_short: float = 0.17  # the worth of a group that lacks one street, as a share of the whole
    far_short: float = 0.063  # and of one that lacks more
    blocked: float = 0.95  # what is left of those once a rival holds some of it
    spread: float = 11.0  # the lead that makes a player e times as likely to win
    margin: float = 0.1  # what a trade must gain
    envy: float = 0.52  # how much of a rival's gain at auction is one's own loss
    shade: float = 0.99  # the share of land's worth above its price that is bid
    rival_reserve: float = 0.54  # the cash that a rival is not expected to bid
    reserve: float = 0.28  # kept in hand whatever the risk
    caution: float = 0.93  # the loss on each coin of a rent that forces a sale
    lift_reserve: float = 0.78  # kept in hand besides, before odd land is freed
    jail_rent: float = 0.094  # the rent due in a turn above which jail is the better place
    scarce: float = 0.29  # the share of a scarce house's rent that is bid for it
    shortage: float = 12.0  # the stock of houses under which a hotel would hand them to rivals


@dataclass(frozen=True)
class HkuWeights:
    """For the HKU edition."""

    horizon: float = 32.0  # the most turns that it looks ahead
    nearness: float = 0.68  # how much it matters that a rival is coming up to a cell
    growth: float = 0.59  # a rival's cash on arrival, as a multiple of their cash now
    savings: float = 1.2  # and the cash that they will have gained besides
    knockout: float = 4.7  # the worth of putting a rival out
    overlap: float = 1.1  # how far one ruinous rent makes another needless
    thrift: float = 1.4  # the extra worth of its last coin, for chances still to come
    purse: float = 3.1  # the cash over which that worth fades
    patience: float = 17.0  # the turns left under which such chances dwindle
    ruin: float = 39.0  # the cost of going bankrupt
    petty: float = 0.57  # the cash under which any small bill could ruin it
    exposure: float = 1.3  # the turns for which it stays as short of cash as it is now
    prospect: float = 0.33  # the worth of a site to build on later, and to deny to others
