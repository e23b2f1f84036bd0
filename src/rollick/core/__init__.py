"""What every game shares: the State contract, draws, the Game driver and records."""
