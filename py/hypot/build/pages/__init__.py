"""The pieces of a page: its parts, its posters, its formulas and its listings."""
