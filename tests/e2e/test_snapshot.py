"""Later visits start Python from a snapshot of its memory. Nothing but speed may depend on it."""

import pytest
from playwright.sync_api import expect

from support.pages import FIGURES, control, figure, python, readout

KEPT = "async () => (await (await caches.open('hypot-snapshot')).keys()).map(({ url }) => url)"
SPOIL = """async (spoil) => {
    const cache = await caches.open("hypot-snapshot");
    const [key] = await cache.keys();
    const response = await cache.match(key);
    const bytes = new Uint8Array(await response.arrayBuffer());
    await cache.put(key, new Response(spoil === "cut" ? bytes.slice(0, 99) : bytes.fill(0), spoil === "bare" ? {} : response));
}"""


def visit(page, url):
    """Returns what tells one boot from another: Python seeds its hashes anew at each."""
    page.goto(url + "embed/direction.html?angle=30")
    expect(readout(figure(page, "direction"), "excess")).to_have_text("15.5%")
    return python(page, "hash('boot')")


def kept(page, under):
    page.evaluate(f"async (under) => {{ while (!(await ({KEPT})()).some((url) => url.startsWith(under))); }}", under)
    return page.evaluate(KEPT)


def test_the_lesson_starts_from_an_embeds_snapshot_and_all_of_it_works(page, host):
    first = visit(page, host.url)
    kept(page, host.url)
    page.goto(host.url)
    for name in FIGURES:
        figure(page, name)
    assert python(page, "hash('boot')") == first

    shown = figure(page, "agreement")
    control(shown, "rule").select_option("trap")
    shown.locator(".stage").scroll_into_view_if_needed()
    expect(readout(shown, "disagreements")).to_have_text("28,264")
    assert python(page, "len(bytearray(b'x') * 60_000_000)") == 60_000_000  # its memory can still grow


def test_another_deploy_boots_afresh_and_replaces_it(page, host, build):
    first = visit(page, host.url)
    kept(page, host.url + build.app)
    new = "app/0123456789ab/"
    host.files = {
        "next/" + name.replace(build.app, new): content.replace(build.app.encode(), new.encode())
        for name, content in host.files.items()
    }
    assert visit(page, host.url + "next/") != first
    assert len(kept(page, f"{host.url}next/{new}")) == 1


@pytest.mark.noisy
@pytest.mark.parametrize("spoil", ["cut", "zeros", "bare"])
def test_a_damaged_one_is_passed_over(page, host, spoil):
    first = visit(page, host.url)
    kept(page, host.url)
    page.evaluate(SPOIL, spoil)
    assert visit(page, host.url) != first


def test_full_storage_changes_nothing(page, host):
    page.add_init_script("Cache.prototype.put = async () => { throw new DOMException('full', 'QuotaExceededError') }")
    assert visit(page, host.url) != visit(page, host.url)
