"""What the build and the MicroPython rewriter share: files, the cache, Node, and reading Python."""

from concurrent.futures import ThreadPoolExecutor

# For steps that mostly wait for another program. None may parse Python: in 3.11, `ast` fails in two threads at once.
background = ThreadPoolExecutor(4)


class BuildError(Exception):
    """Something that the user can put right. The command prints it without a traceback."""
