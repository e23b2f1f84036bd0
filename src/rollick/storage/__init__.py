"""What Rollick keeps on the user's disk: saved games, solved tables and commands' output."""
