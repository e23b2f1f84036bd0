"""Simulation, statistics, coaching and the board workshop."""
