"""Hypot: an interactive lesson on vector length, distance and normalization."""
