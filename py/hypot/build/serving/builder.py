"""Builds in a process of its own, which stays warm between changes and is replaced when Hypot's own code changes."""

import multiprocessing
import os
import signal
import threading
import traceback
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple

from hypot.build.lesson import Lesson
from hypot.tools import BuildError
from hypot.tools.files import Files


class Draft(NamedTuple):
    site: Files
    report: list[str]


def _follow_parent() -> None:
    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _draft(lesson: Lesson, language: str | None) -> Draft:
    try:
        from hypot.build.site import Build  # here, since it may be the code that was just changed

        made = Build(lesson, draft=True, language=language)
        return Draft(made.site(), made.report())
    except (BuildError, OSError):
        raise
    except Exception:
        raise BuildError(f"Hypot's own code failed.\n{traceback.format_exc()}") from None


class Builder:
    def __init__(self, lesson: Lesson, language: str | None = None) -> None:
        self.lesson, self.language = lesson, language
        self._pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)

    def restart(self) -> None:
        self.close()
        self._pool = self._start()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def draft(self) -> Draft:
        try:
            return self._pool.submit(_draft, self.lesson, self.language).result()
        except BrokenProcessPool:
            self.restart()
            raise BuildError("The build ended without a word. Look at what you changed last.") from None
