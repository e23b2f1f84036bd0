"""Results laid out for a terminal, one module to a kind of result."""
