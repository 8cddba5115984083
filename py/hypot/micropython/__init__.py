"""Rewrites a figure's code for MicroPython, and decides which figures it may draw."""
