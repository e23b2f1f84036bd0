"""The rules of each game, written once. The families never import each other."""
