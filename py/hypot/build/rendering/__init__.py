"""Rendering a lesson's page: its tags, and all that they name."""
