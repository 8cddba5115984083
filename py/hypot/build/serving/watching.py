"""Keeping a server's site in step with the lesson's files."""

import sys
import time
from pathlib import Path

import watchfiles

from hypot.build.errors import near
from hypot.build.lesson import Lesson
from hypot.build.serving.builder import Builder
from hypot.build.serving.server import Server
from hypot.paths import PACKAGE, SOURCES, STATIC, is_content
from hypot.tools import BuildError


class Changes:
    """The changes to a lesson's sources from now on. Those made during a build are kept for the next one."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.sources = set(lesson.sources())
        self.events = watchfiles.watch(
            *(lesson.folder, PACKAGE, STATIC),
            watch_filter=None,
            rust_timeout=250,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        next(self.events)  # the watching starts only when its first result is asked for

    def wait(self) -> list[Path]:
        """The next sources to be written, added or removed."""
        while True:
            touched = {Path(path) for _, path in next(self.events)}
            if touched:
                before, self.sources = self.sources, set(self.lesson.sources())
                if changed := (touched & self.sources) | (before ^ self.sources):
                    return sorted(changed)


def _is_loaded_once(path: Path) -> bool:
    """Whether the process that builds would miss a change to this file. A lesson's files are read at every build."""
    if path.is_relative_to(PACKAGE):
        return not is_content(path.relative_to(PACKAGE.parent).as_posix())
    return path.is_relative_to(STATIC) or path == SOURCES / "package-lock.json"


def watch(builder: Builder, server: Server, changes: Changes, report: list[str]) -> None:
    """Builds again after each change, until it is interrupted. `report` is that of the build that the server has."""
    while True:
        changed = changes.wait()
        began = time.monotonic()
        if any(map(_is_loaded_once, changed)):
            builder.restart()
        try:
            draft = builder.draft()
        except (BuildError, OSError) as error:
            print(f"hypot: {error}\nThe last good page stays up.", file=sys.stderr, flush=True)
            server.fail(str(error))
            continue
        server.show(draft.site)
        news, report = [line for line in draft.report if line not in report], draft.report
        print(f"Rebuilt in {time.monotonic() - began:.1f} s: {near(changed[0])}", *news, sep="\n", flush=True)
