"""What a board and its rules fix for a whole game: the title deeds, the groups and the jail."""

from dataclasses import dataclass

from rollick.games.monopoly.rules.board import HOTEL, JAIL, LAND, STREET, UTILITY, Board
from rollick.games.monopoly.rules.house_rules import Rules


@dataclass(frozen=True, slots=True)
class Deed:
    """One land's figures."""

    cell: int
    name: str
    kind: str
    price: int
    group: tuple[int, ...]  # the cells that count together with this one, itself included
    first: int  # of those, by which the group is known
    rents: tuple[int, ...]  # a street's by level of building, any other's by how many are held
    whole_group_rent: int  # of a bare street
    max_houses: int  # 0 where nothing can be built
    houses_to_hotel: int  # with fewer than four, the levels between are skipped
    house_cost: int
    house_resale: int
    house_value: int  # among assets
    mortgage: int
    interest: int

    def rent(self, houses: int, held: int, roll: int) -> int:
        """The rent with `houses` on it, when its owner holds `held` of its group."""
        if self.kind == STREET:
            whole = houses == 0 and held == len(self.group)
            return self.whole_group_rent if whole else self.rents[houses]
        return self.rents[held - 1] * (roll if self.kind == UTILITY else 1)

    def level_above(self, houses: int) -> int:
        return HOTEL if houses == self.houses_to_hotel else houses + 1

    def level_below(self, houses: int) -> int:
        return self.houses_to_hotel if houses == HOTEL else houses - 1

    def pieces(self, houses: int) -> int:
        """How many were bought to reach that level."""
        return self.houses_to_hotel + 1 if houses == HOTEL else houses

    def levels(self) -> list[int]:
        """Each that it can be at, from bare up."""
        return [h for h in range(self.max_houses + 1) if not self.houses_to_hotel < h < HOTEL]


@dataclass(frozen=True)
class Layout:
    board: Board
    rules: Rules
    deeds: tuple[Deed | None, ...]  # by cell
    lands: tuple[Deed, ...]
    groups: tuple[tuple[int, ...], ...]  # every land is in exactly one
    street_groups: tuple[tuple[Deed, ...], ...]  # those that can be built on
    decks: tuple[int, ...]  # by cell, which of the board's decks it draws from; else -1
    jail: int | None
    usual_price: int  # the mean price of its land, as a measure of what money is worth here


def lay_out(board: Board, rules: Rules) -> Layout:
    deeds = tuple(
        deed_on(board, rules, index) if cell.kind in LAND else None
        for index, cell in enumerate(board.cells)
    )
    lands = tuple(deed for deed in deeds if deed is not None)
    groups: dict[tuple[int, ...], list[Deed]] = {}
    for deed in lands:
        groups.setdefault(deed.group, []).append(deed)
    deck_numbers = {deck.name: number for number, deck in enumerate(board.decks)}
    return Layout(
        board=board,
        rules=rules,
        deeds=deeds,
        lands=lands,
        groups=tuple(groups),
        street_groups=tuple(tuple(group) for group in groups.values() if group[0].max_houses),
        decks=tuple(deck_numbers.get(cell.deck, -1) for cell in board.cells),
        jail=board.first(JAIL),
        usual_price=sum([deed.price for deed in lands]) // max(1, len(lands)),
    )


def deed_on(board: Board, rules: Rules, index: int) -> Deed:
    cell = board.cells[index]
    street = cell.kind == STREET
    if street and not rules.builds_by_group:
        group: tuple[int, ...] = (index,)
        rents = tuple(cell.rents[0] * 2**houses for houses in range(rules.max_houses + 1))
        whole_group_rent = rents[0]
    else:
        group = tuple(
            number
            for number, other in enumerate(board.cells)
            if other.kind == cell.kind and other.group == cell.group
        )
        rents = cell.rents
        whole_group_rent = 2 * rents[0]
    mortgage = cell.price // 2
    most = rules.max_houses
    if most < HOTEL:
        most = min(most, rules.houses_to_hotel)
    return Deed(
        cell=index,
        name=cell.name,
        kind=cell.kind,
        price=cell.price,
        group=group,
        first=group[0],
        rents=rents,
        whole_group_rent=whole_group_rent,
        max_houses=most if street else 0,
        houses_to_hotel=rules.houses_to_hotel,
        house_cost=cell.house_cost,
        house_resale=cell.house_cost // 2,
        house_value=cell.house_cost if rules.house_value is None else rules.house_value,
        mortgage=mortgage,
        interest=(mortgage + 9) // 10,
    )
