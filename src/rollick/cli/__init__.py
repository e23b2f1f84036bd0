"""Argument parsing, one module to a command."""
