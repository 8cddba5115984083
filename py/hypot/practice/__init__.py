"""One file a practice question. Each defines `PRACTICE`."""
