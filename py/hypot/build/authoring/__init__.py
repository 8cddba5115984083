"""A lesson as its author meets it: starting one, loading its code, and finding its mistakes."""
