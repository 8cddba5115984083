"""The `hypot` command."""

import argparse
import shlex
import signal
import sys
import threading
import webbrowser
import zipfile
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from hypot import __version__
from hypot.build.errors import near
from hypot.build.languages.choosing import report
from hypot.build.languages.language import ENGLISH, named
from hypot.build.languages.translation import Translation
from hypot.build.languages.updating import update
from hypot.build.lesson import HYPOT, Lesson, is_checkout, lesson_at
from hypot.build.new import write_lesson
from hypot.build.output import write_site, write_whole
from hypot.build.pages.outline import Part, chosen_parts
from hypot.build.rendering.rendered_lesson import RenderedLesson
from hypot.build.scorm import COUNTS
from hypot.build.serving.builder import Builder
from hypot.build.serving.server import Server
from hypot.build.serving.watching import Changes, watch
from hypot.build.site import Build
from hypot.paths import PACKAGE
from hypot.tools import BuildError


def port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="hypot", description="A lesson on length, distance and normalization.")
    parser.add_argument("--version", action="version", version=f"hypot {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    new = commands.add_parser("new", help="write a small lesson of your own to start from")
    new.add_argument("folder", type=Path, metavar="FOLDER")
    new.add_argument("--remix", action="store_true", help="start from Hypot's own lesson, with a line for each part")
    serve = commands.add_parser("serve", help="serve the lesson on this computer, and build it again as it changes")
    serve.add_argument("--port", type=port, default=8000, help="default 8000; 0 takes any free one")
    serve.add_argument("--open", action="store_true", help="also open it in the browser")
    build = commands.add_parser("build", help="write the static site, a SCORM package, or both")
    build.add_argument("folder", nargs="?", type=Path, metavar="FOLDER", help="where to write the site")
    build.add_argument("--scorm", type=Path, metavar="FILE.zip", help="where to write a SCORM 1.2 package")
    build.add_argument(
        "--parts", metavar="ID,ID", help="only these sections: in the package if there is one, else the site"
    )
    build.add_argument("--count", choices=COUNTS, type=str.lower, help="what the package's score counts (default code)")
    translate = commands.add_parser("translate", help="write a language's file of messages, or bring it up to date")
    translate.add_argument("language", metavar="LANGUAGE", help="its code, such as fr or pt-BR")
    for command in (serve, build):
        command.add_argument("--language", metavar="LANGUAGE", help="only this language, such as es")
    for command in (serve, build, translate):
        command.add_argument("--lesson", type=Path, metavar="FOLDER", help="a lesson of your own, in place of Hypot's")
    options = parser.parse_args(arguments)
    if options.command == "build" and options.count and not options.scorm:
        build.error("--count chooses what a SCORM package counts, so it needs --scorm FILE.zip")
    if options.command == "build" and not (options.folder or options.scorm):
        build.error("name a FOLDER, or --scorm FILE.zip")
    return options


def new(folder: Path, remix: bool) -> None:
    print(f"Wrote {', '.join(write_lesson(folder, remix))} in {folder}")
    print(f"To see it: hypot serve --lesson {shlex.quote(str(folder))} --open")


def chosen_lesson(folder: Path | None) -> Lesson:
    """With no `--lesson`, it warns if the current folder looks like the lesson that was meant."""
    if folder:
        return lesson_at(folder)
    here = Path.cwd().resolve()
    checkout = next(filter(is_checkout, (here, *here.parents)), HYPOT.folder)
    if checkout != HYPOT.folder:
        print(
            f"hypot: This is the installed lesson, without any change made in {checkout}. For those, run "
            "`python3 dev.py` there, or install it with `pip install --editable`.",
            file=sys.stderr,
        )
    elif (here / "index.html").is_file() and (here / "figures").is_dir():
        print("hypot: This is Hypot's own lesson. For the one in this folder, add `--lesson .`", file=sys.stderr)
    return HYPOT


def translate(lesson: Lesson, typed: str) -> None:
    language, original = named(typed), RenderedLesson.as_written(lesson)
    if language.code == original.written_in.code == ENGLISH.code:
        raise BuildError("The lesson is written in en already. Name another language.")
    sources = list(original.source_files())
    path = update(lesson, Translation(lesson, original.written_in, language), sources)
    print(f"Wrote {near(path)}. Fill it in with Poedit, Weblate or a text editor, and build.")
    if path.is_relative_to(PACKAGE):
        print("That is inside the installed Hypot. Keep a copy, or translate a remix: `hypot new FOLDER --remix`.")
    print(*report(Translation(lesson, original.written_in, language), sources), sep="\n")


def serve(lesson: Lesson, language: str | None, port: int, open_browser: bool) -> None:
    builder = Builder(lesson, language)
    with closing(builder), Server(port) as server, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the builder is closed then too
        changes = Changes(lesson)
        draft = builder.draft()
        server.show(draft.site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"The lesson is at {address} (Ctrl+C stops it)", *draft.report, sep="\n", flush=True)
        if open_browser:
            webbrowser.open(address)
        try:
            watch(builder, server, changes, draft.report)
        finally:
            server.shutdown()


def is_our_package(path: Path) -> bool:
    with suppress(OSError, KeyError, zipfile.BadZipFile), zipfile.ZipFile(path) as package:
        return b'<manifest identifier="hypot' in package.read("imsmanifest.xml")
    return False


def counted(parts: Sequence[Part], count: str) -> str:
    exercises = sum(len(part.exercises) for part in parts) if count != "practice" else 0
    practices = sum(len(part.practices) for part in parts) if count != "code" else 0
    if not exercises + practices:
        return f"With --count {count} these parts have nothing to pass, so it is completed by reading."
    return f"Its score counts: exercises {exercises}, practice {practices}."


def build(
    lesson: Lesson, language: str | None, folder: Path | None, scorm: Path | None, parts: str | None, count: str
) -> None:
    if scorm and scorm.exists() and not (scorm.is_file() and (is_our_package(scorm) or not scorm.stat().st_size)):
        raise BuildError(f"{scorm} is already there and is not a Hypot package. Move it, or choose another name.")
    made = Build(lesson, parts=None if scorm else parts, language=language)
    chosen = chosen_parts(parts, [part.id for part in made.original.outline.parts])
    print(*made.report(), sep="\n")
    if folder:
        write_site(folder, made.site())
        if parts is None:
            print(f"Wrote the site to {folder}")
        elif scorm:
            print(f"Wrote the whole site to {folder}. For a site of just those parts, build it without --scorm.")
        else:
            print(f"Wrote the site to {folder}, with these parts: {', '.join(chosen)}")
    if scorm:
        write_whole(scorm, made.scorm(chosen, count), scorm.with_name(f"{scorm.name}.hypot-part"))
        print(f"Wrote the SCORM package to {scorm}, with these parts: {', '.join(chosen)}")
        print(counted([part for part in made.original.outline.parts if part.id in chosen], count))


def main(arguments: Sequence[str] | None = None) -> int:
    options = parse(arguments)
    try:
        if options.command == "new":
            new(options.folder, options.remix)
        elif options.command == "translate":
            translate(chosen_lesson(options.lesson), options.language)
        elif options.command == "serve":
            serve(chosen_lesson(options.lesson), options.language, options.port, options.open)
        else:
            lesson = chosen_lesson(options.lesson)
            build(lesson, options.language, options.folder, options.scorm, options.parts, options.count or "code")
    except (BuildError, OSError) as error:
        print(f"hypot: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
