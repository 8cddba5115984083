"""Measures Hypot beside JSXGraph and stock PyScript, and prints the tables of docs/performance.md."""

import argparse
from collections.abc import Callable, Sequence
from statistics import median

from playwright.sync_api import Playwright, sync_playwright

from benchmarks import building, classroom, exercise, frames, memory, sites, start
from benchmarks.link import SlowHost
from hypot.exercises import load
from hypot.learner.checking import check
from support.answers import SAMPLES
from support.host import Host, gzipped


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def spread(values: Sequence[float], spec: str = ".0f", unit: str = "") -> str:
    """The median, and the range."""
    return f"{median(values):{spec}}{unit} ({min(values):{spec}} to {max(values):{spec}})"


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> str:
    return spread([a / b for a, b in zip(ours, theirs, strict=True)], ".2f")


def beside(measure: str, ours: Sequence[float], theirs: Sequence[float], whose: str, unit: str) -> None:
    row(measure, spread(ours, unit=unit), f"{whose}: {spread(theirs, unit=unit)}", ratio(ours, theirs))


def report_start(playwright: Playwright, host: Host, runs: int) -> None:
    with SlowHost(host.files) as slow:
        times = start.visits(playwright, slow, 3 * runs)
        lessons = ("lesson", "Spanish lesson")
        tasks = {name: [start.longest_task(playwright, slow, name) for _ in range(runs)] for name in lessons}
    head("first visit, 10 Mbit/s", "Hypot", "beside", "ratio")
    for measure, page, key, other in (
        ("`direction` embed live", "embed", "live", "JSXGraph"),
        ("the lesson's first figure live", "lesson", "live", "JSXGraph"),
        ("Pyodide draws all of the lesson", "lesson", "pyodide", "stock PyScript"),
        ("in Spanish: the embed", "Spanish embed", "live", "JSXGraph"),
        ("in Spanish: the first figure", "Spanish lesson", "live", "JSXGraph"),
        ("in Spanish: Pyodide", "Spanish lesson", "pyodide", "stock PyScript"),
    ):
        beside(measure, times[page, key], times[other, key], other, " ms")
    beside("the `length` practice live", times["practice", "live"], times["embed", "live"], "`direction` embed", " ms")
    for measure, page, other in (
        ("fetched by an untouched embed", "embed", "JSXGraph"),
        ("fetched until Pyodide draws the lesson", "lesson", "stock PyScript"),
    ):
        ours, theirs = (start.fetched(playwright, host, name) / 1e6 for name in (page, other))
        row(measure, f"{ours:.2f} MB", f"{other}: {theirs:.2f} MB", f"{ours / theirs:.2f}")
    for name, longest in tasks.items():
        row(f"longest task while the {name} is scrolled", spread(longest, unit=" ms"), "", "")


def report_exercise(playwright: Playwright, host: Host, runs: int) -> None:
    with SlowHost(host.files) as slow:
        rounds = [(exercise.first_verdict(playwright, slow), exercise.stock(playwright, slow)) for _ in range(3 * runs)]
    ours, theirs = zip(*rounds, strict=True)
    head("an exercise's page, 10 Mbit/s", "Hypot", "beside", "ratio")
    beside("first verdict", [ms for ms, _ in ours], [ms for ms, _ in theirs], "stock Pyodide", " ms")
    sent, stock = (median(size for _, size in visits) / 1e6 for visits in (ours, theirs))
    row("fetched until then", f"{sent:.2f} MB", f"stock Pyodide: {stock:.2f} MB", f"{sent / stock:.2f}")
    prompt, late = zip(*(exercise.prompt_and_late(playwright, host) for _ in range(runs)), strict=True)
    beside("a Run after 45 s of thought", late, prompt, "a prompt one", " ms")


def report_input(playwright: Playwright, host: Host, runs: int) -> None:
    rounds = [frames.latencies(playwright, host) for _ in range(runs)]
    head("input to painted, 95th percentile", "`direction`", "the slowest figure")
    for source in ("JSXGraph", *frames.PYTHONS):
        times = {figure: [each[by, figure] for each in rounds] for by, figure in rounds[0] if by == source}
        slowest = max(times, key=lambda figure: median(times[figure]))
        row(source, spread(times["direction"], unit=" ms"), f"`{slowest}`: {spread(times[slowest], unit=' ms')}")


def report_arena(playwright: Playwright, host: Host, runs: int) -> None:
    alone, both = zip(*(frames.arena_on_time(playwright, host) for _ in range(runs)), strict=True)
    head("`arena`, CPU slowed 4 times", "frames on time")
    row("the page slowed, and its worker not", spread(alone, ".0%"))
    row("Python in the worker slowed too", spread(both, ".0%"))


def report_embeds(playwright: Playwright, host: Host, runs: int) -> None:
    added = [[memory.many_embeds(playwright, host, ours) / 1e6 for ours in (True, False)] for _ in range(runs)]
    ours, theirs = zip(*added, strict=True)
    head("memory", "Hypot", "beside", "ratio")
    beside("added by eight quick embeds", ours, theirs, "JSXGraph", " MB")


def report_use(playwright: Playwright, host: Host, _: int) -> None:
    head("the lesson on", "memory after 1,000 and 10,000 inputs", "work in 3 s of rest", "layout shift")
    for python in frames.PYTHONS:
        early, late = memory.long_use(playwright, python)
        rest = frames.at_rest(playwright, host, python)
        held = f"{early / 1e6:.1f} and {late / 1e6:.1f} MB: {late / early:.2f}"
        row(python, held, f"{rest['frames']} frames, {rest['script']:.1f} ms of script", f"{rest['shift']:g}")


def report_class(playwright: Playwright, host: Host, _: int) -> None:
    head("the class page", "shown", "checked", "against 30")
    times = {students: classroom.seconds(playwright, host, students) for students in (30, 300)}
    for students, (shown, checked) in times.items():
        row(f"{students} students", f"{shown:.1f} s", f"{checked:.0f} s", f"{checked / times[30][1]:.1f}")


def report_advice(_playwright: Playwright, _host: Host, _runs: int) -> None:
    verdicts = [(sample, check(load(sample.exercise), sample.code)) for sample in SAMPLES]
    wrong = [(sample, verdict) for sample, verdict in verdicts if not sample.right]
    mistaken = sum(verdict.passed != sample.right for sample, verdict in verdicts)
    advised = sum(bool(sample.words) and sample.words in verdict.advice for sample, verdict in wrong)
    head("answers", "wrong ones", "wrong verdicts", "get the advice that they are labelled with")
    row(f"{len(verdicts)}", f"{len(wrong)}", f"{mistaken}", f"{advised} ({advised / len(wrong):.0%})")


def report_build(_playwright: Playwright, _host: Host, runs: int) -> None:
    with building.copies() as (ours, theirs):
        rounds = [(building.builds(ours), building.builds(theirs)) for _ in range(runs)]
    head("`hypot build`", "Hypot", "beside", "ratio")
    for measure in rounds[0][0]:
        now, before = zip(*((new[measure], old[measure]) for new, old in rounds), strict=True)
        row(measure, spread(now, ".1f", " s"), f"{building.BESIDE}: {spread(before, '.1f', ' s')}", ratio(now, before))


def report_tests(_playwright: Playwright, _host: Host, _runs: int) -> None:
    with building.copies() as copies:
        now, before = map(building.everyday_tests, copies)
    head("`dev.py test`", "Hypot", "beside", "ratio")
    row("one run", f"{now:.0f} s", f"{building.BESIDE}: {before:.0f} s", f"{now / before:.2f}")


REPORTS: dict[str, Callable[[Playwright, Host, int], None]] = {
    "start": report_start,
    "exercise": report_exercise,
    "input": report_input,
    "arena": report_arena,
    "embeds": report_embeds,
    "use": report_use,
    "class": report_class,
    "advice": report_advice,
    "build": report_build,
    "tests": report_tests,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="for each median (default 3); tripled for first visits")
    parser.add_argument("--only", choices=[*REPORTS, "frames"], help="frames is input, arena, embeds and use")
    options = parser.parse_args()
    files = sites.everything()
    for content in files.values():
        gzipped(content)  # now, and not while a page is being timed
    with sync_playwright() as playwright, Host(files, compress=True) as host:
        for name, report in REPORTS.items():
            if options.only in (None, name) or (
                options.only == "frames" and name in ("input", "arena", "embeds", "use")
            ):
                report(playwright, host, options.runs)


main()
