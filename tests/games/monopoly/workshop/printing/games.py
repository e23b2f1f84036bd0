"""Boards that are hard to print, and pictures for them."""

import io

from PIL import Image

from rollick.games.monopoly.boards import board_from_data
from rollick.games.monopoly.workshop.design import Design

NAMES = [
    "Donaudampfschifffahrtsgesellschaftskapitänsweg",
    "香港大學本部大樓及陸佑堂（薄扶林道）",
    "Place de l'Hôtel-de-Ville et Esplanade de la Libération",
    "Ōtāhuhu Żółć Đường Nguyễn",
    "Mill",
    "NORTHUMBERLAND WOODWORKS",
    "Большая Дмитровка",
]
CARDS = [
    {"effect": "collect", "amount": 75, "text": "Grandma remembers your birthday!"},
    {"effect": "pay", "amount": 30, "text": "你在圖書館遲還書，要交罰款。" * 4},
    {"effect": "nearest_railroad", "text": "All aboard, " + "and then some more, " * 13},
    {"effect": "repairs", "per_house": 25, "per_hotel": 100, "text": NAMES[0]},
    {"effect": "go_to_jail"},
    {"effect": "jail_card"},
    {"effect": "miss_turn"},
]


def awkward(size, edition, scale=1, **more):
    """Long, accented and Chinese names, and every kind of cell."""
    corners = [("go", "Départ"), ("jail", "The Dungeon"), ("free_parking", NAMES[1])]
    corners.append(("go_to_jail", "Caught red-handed"))
    cells = {size * n // 4: {"type": kind, "name": name} for n, (kind, name) in enumerate(corners)}
    cells[2] = {"type": "card", "name": "Überraschungsereignis", "deck": "Überraschungsereignis"}
    cells[4] = {"type": "tax", "name": "Impôt sur le revenu", "tax": 75 * scale}
    cells[5] = {"type": "railroad", "name": NAMES[2], "price": 200 * scale, "rent": [25 * scale]}
    cells[7] = {"type": "utility", "name": NAMES[0], "price": 150 * scale, "rent": [4 * scale]}
    for count, cell in enumerate(sorted(set(range(size)) - set(cells))):
        rents = [(cell + 1) * step * scale for step in (1, 5, 15, 40, 50, 60)]
        cells[cell] = {
            "type": "street",
            "name": f"{NAMES[count % len(NAMES)]} {cell}",
            "group": f"Quartier {count // 4}",
            "price": (60 + 10 * cell) * scale,
            "house_cost": 50 * scale,
            "rent": rents if edition == "classic" else rents[0],
        }
    data = {
        "name": "Großmutters 八十歲 Geburtstagsüberraschung",
        "edition": edition,
        "currency": "€" if scale == 1 else "credits",
        "cells": [cells[cell] for cell in range(size)],
        "decks": [{"name": "Überraschungsereignis", "cards": CARDS}],
        "rules": {"cash": 1500 * scale, "salary": 200 * scale},
    }
    return Design.of(board_from_data(data | more))


def image(size=(60, 40), format="JPEG", mode="RGB", **options):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", size, "blue")
    picture.paste("red", (0, 0, size[0] // 2, size[1]))
    picture.convert(mode).save(file := io.BytesIO(), format, **options)
    return file.getvalue()
