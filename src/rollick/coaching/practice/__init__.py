"""Getting better: the mistakes in saved games as puzzles, and the loss in each game."""
