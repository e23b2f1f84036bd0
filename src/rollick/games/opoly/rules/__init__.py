"""The rules of Opoly, written once."""
