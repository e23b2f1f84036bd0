"""The board workshop: is a board any good, how to mend it, and its printed pages.

Everything takes a `Design` and touches no file. `figures_of` and `findings.exact_findings` are
exact and instant. `report`, `compare` and `balance` also play games, a bounded number by default.
"""
