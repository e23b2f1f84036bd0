"""`rollick scorecard`: the card designer's tools."""
