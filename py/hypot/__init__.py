"""Hypot: an interactive lesson on vector length, distance and normalization."""

__version__ = "2.0.0"
