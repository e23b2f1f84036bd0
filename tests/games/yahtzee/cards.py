"""Scorecards that several tests share."""

SHORT_TOML = """\
name = "Kort spel på två"
dice = 4
rolls = 2
upper_bonus = { at = 12, points = 20 }
boxes = [
    { key = "sixes", name = "Sexor", face = 6 },  # the "best" face
    { key = "two_pairs", alike = [2, 2], points = "matched" },
    { key = "three", alike = [3], points = 30 },
    { key = "run", run = 4, points = 22 },
    { key = "low", faces = [1, 2, 3], points = 15 },
    { key = "chance", points = "sum" },
]
"""
SHORT = {
    "name": "Kort spel på två",
    "dice": 4,
    "rolls": 2,
    "upper_bonus": {"at": 12, "points": 20},
    "boxes": [
        {"key": "sixes", "name": "Sexor", "face": 6},
        {"key": "two_pairs", "name": "Two Pairs", "alike": [2, 2], "points": "matched"},
        {"key": "three", "name": "Three", "alike": [3], "points": 30},
        {"key": "run", "name": "Run", "run": 4, "points": 22},
        {"key": "low", "name": "Low", "faces": [1, 2, 3], "points": 15},
        {"key": "chance", "name": "Chance", "points": "sum"},
    ],
}
SMALLEST = {"name": "One", "dice": 2, "rolls": 1, "boxes": [{"key": "chance", "points": "sum"}]}
LARGEST = {
    "name": "The Wilhelmina Rosenberg Memorial Trophy",
    "dice": 6,
    "rolls": 5,
    "upper_bonus": {"at": 84, "points": 100},
    "boxes": [
        *(
            {"key": f"face_{n}", "name": f"{word}點", "face": n}
            for n, word in enumerate("一二三四五六", 1)
        ),
        {"key": "pair", "alike": [2], "points": "matched"},
        {"key": "two_pairs", "alike": [2, 2], "points": "matched"},
        {"key": "three_pairs", "alike": [2, 2, 2], "points": "sum"},
        {
            "key": "castle",
            "name": "Donaudampfschifffahrtsgesellschaftspasch",
            "alike": [3, 3],
            "points": "sum",
        },
        {
            "key": "tower",
            "name": "四個相同加上另外一對的大滿堂紅組合" * 2,
            "alike": [4, 2],
            "points": "sum",
        },
        {"key": "constructor", "name": "<b>Five</b> & more", "alike": [5], "points": 60},
        {"key": "low", "name": "Any run that a grandmother would allow", "run": 4, "points": 15},
        {"key": "full_straight", "faces": [1, 2, 3, 4, 5, 6], "points": 21},
        {"key": "chance", "points": "sum"},
        {"key": "maxi", "alike": [6], "points": 1_000_000},
    ],
}
