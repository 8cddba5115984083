"""Hypot: an interactive lesson on vector length, distance and normalization."""

__version__ = "1.1.0"
