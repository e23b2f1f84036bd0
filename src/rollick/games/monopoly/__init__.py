"""Monopoly: one engine, with the HKU edition and the classic game as its two presets."""
