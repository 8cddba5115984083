"""The only code that talks to the page. It runs under PyScript, on the main thread."""
