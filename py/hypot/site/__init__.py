"""The only code that runs natively alone: the build, the server and the packages."""


class BuildError(Exception):
    """Something that the user can put right. The command prints it without a traceback."""
