"""A tournament between any number of entries, none of which can spoil it for the others.

`entries` finds them, as in a `class_folder`, and `schedule` seats them at tables. A table is one
unit of work: `refereeing` oversees it from outside the worker, in which `playing` runs each entry
in its own `compartment`.
The `ledger` adds the tables up in order, so that no result depends on who played what when.
"""
