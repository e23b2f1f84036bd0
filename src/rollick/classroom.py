"""Classes for the classroom."""
