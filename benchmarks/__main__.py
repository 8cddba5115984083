"""Prints every measure beside its target, as Markdown."""

import argparse

from playwright.sync_api import Browser, sync_playwright

from benchmarks import frames, sites, start
from support.host import Host, gzipped
from support.tools import chromium

TARGETS = "\n| measure | result | target | |\n|---|---|---|---|"


def row(measure: str, result: str, target: str, met: bool) -> None:
    print(f"| {measure} | {result} | {target} | {'met' if met else '**missed**'} |", flush=True)


def ratio(measure: str, ours: float, theirs: float, most: float, whose: str) -> None:
    row(measure, f"{ours / theirs:.2f} of {whose}", f"at most {most:g}", ours <= theirs * most)


def report_start(medians: start.Medians) -> None:
    conditions = [f"{cache}, {network}" for network in ("unthrottled", "10 Mbit/s") for cache in ("cold", "warm")]
    slow = "cold, 10 Mbit/s"
    print(f"\n| page | live: {' | '.join(conditions)} | visible: {slow} | fetched |\n{'|---' * 7}|")
    for name in sites.PAGES:
        times = [medians[name, condition, "live"] for condition in conditions] + [medians.get((name, slow, "visible"))]
        cells = " | ".join(f"{time:.0f} ms" if time else "–" for time in times)
        print(f"| {name} | {cells} | {medians[name, slow, 'bytes'] / 1e6:.2f} MB |")
    every = " | ".join(f"{medians['lesson', condition, 'all']:.0f} ms" for condition in conditions)
    print(f"| lesson, until its last figure is live too | {every} | – | – |")
    print(TARGETS)
    for name in ("lesson", "direction alone"):
        ours, theirs = medians[name, slow, "visible"], medians["JSXGraph", slow, "visible"]
        ratio(f"{name}: figure visible, {slow}", ours, theirs, 1, "JSXGraph")
    for measure, condition, key, most in (
        ("lesson live", "warm, unthrottled", "live", 0.4),
        ("lesson live", "warm, 10 Mbit/s", "live", 0.4),
        ("lesson live", slow, "live", 0.6),
        ("bytes until live", slow, "bytes", 0.8),
    ):
        ours, theirs = medians["lesson", condition, key], medians["stock PyScript", condition, key]
        ratio(f"{measure}, {condition}", ours, theirs, most, "stock")


def report_frames(browser: Browser, host: Host, runs: int) -> None:
    print(TARGETS)
    times = frames.script_times(browser, host, runs)
    theirs = times.pop("JSXGraph")
    for name, ours in times.items():
        ratio(f"`{name}`: input to drawn, {ours:.1f} ms", ours, theirs, 2, f"JSXGraph's {theirs:.1f} ms")
    share = sorted(frames.arena_on_time(browser, host) for _ in range(runs))[runs // 2]
    row("`arena`: frames on time, CPU slowed 4 times", f"{share:.1%}", "at least 95%", share >= 0.95)
    rest = frames.at_rest(browser, host)
    idle = f"{rest['frames']} frames, {rest['script']:.1f} ms of script"
    row("work in 3 s of rest", idle, "none", rest["frames"] == rest["script"] == 0)
    row("layout shift", f"{rest['shift']:g}", "0", rest["shift"] == 0)
    early, late = frames.memory(browser, host)
    before, after = early["wasm"] + early["heap"], late["wasm"] + late["heap"]
    ratio("memory after 10,000 inputs", after, before, 1.05, "that after 1,000")
    ratio("Python objects made since the start", late["objects"], early["objects"], 1.05, "that after 1,000")
    leaked = late["proxies"] - early["proxies"]
    row("proxies gained between the two", str(leaked), "0", leaked <= 0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py benchmark", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="interleaved runs for each median (default 5)")
    parser.add_argument("--only", choices=("start", "frames"))
    options = parser.parse_args()
    files = sites.everything()
    for content in files.values():
        gzipped(content)  # now, and not while a page is being timed
    with sync_playwright() as playwright, Host(files, compress=True) as host:
        if options.only != "frames":
            report_start(start.measure(playwright, host, options.runs))
        if options.only != "start":
            browser = playwright.chromium.launch(executable_path=chromium())
            print(f"\nChromium {browser.version}")
            report_frames(browser, host, options.runs)


main()
