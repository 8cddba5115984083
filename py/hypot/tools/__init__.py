"""What the build and the MicroPython rewriter share: files, the cache, Node, and reading Python."""

from concurrent.futures import ThreadPoolExecutor

# For steps that mostly wait for another program. None may parse Python: in 3.11, `ast` fails in two threads at once.
background = ThreadPoolExecutor(4)


class BuildError(Exception):
    """Something that the user can put right. The command prints it without a traceback."""

    def messages(self) -> list[str]:
        return [str(self)]


def complaint(error: Exception) -> str:
    """An error as the command prints it."""
    messages = error.messages() if isinstance(error, BuildError) else [str(error)]
    return "\n".join(f"hypot: {message}" for message in messages)
