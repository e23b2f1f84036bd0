"""What Rollick keeps on the user's disk: saved games and solved tables."""
