"""The gallery's states. Every module here is loaded."""
