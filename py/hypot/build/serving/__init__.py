"""`hypot serve`: the server, and building again when a file changes."""
