"""The three.js game of "In your engine", on the real library and WebGL."""

import pytest

from hypot.paths import STATIC
from hypot.vectors import add, velocity
from support.tools import library

PAGE = b"""<!doctype html><link rel=icon href="data:,"><body>
<script type=importmap>{"imports": {"three": "./three.module.js"}}</script>
<script>
  // The test is the clock: play(n) runs n frames of a tenth of a second.
  let now = 0, waiting = [];
  performance.now = () => now;
  requestAnimationFrame = (callback) => waiting.push(callback);
  function play(frames) {
    while (frames--) {
      now += 100;
      for (const callback of waiting.splice(0)) callback(now);
    }
    return game.map((position) => position.toArray());
  }
</script>
<script type=module src=game.js></script>"""


def test_one_speed_in_every_direction_and_a_chase_that_lands(page, serve):
    files = {name: library(f"three/build/{name}").read_bytes() for name in ("three.module.js", "three.core.js")}
    game = (STATIC / "examples" / "game.js").read_bytes() + b"window.game = [player, enemy];"
    page.goto(serve(files | {"index.html": PAGE, "game.js": game}).url)

    def hold(frames, *keys):
        for key in keys:
            page.keyboard.down(key)
        places = page.evaluate("play", frames)
        for key in keys:
            page.keyboard.up(key)
        return places

    assert hold(2) == [[-4, 0, 0], [4, 0, 0]]
    player, enemy = hold(5, "ArrowRight", "ArrowUp")
    assert player == pytest.approx(add((-4, 0, 0), velocity((1, 1, 0), 3)))
    assert enemy == [4, 0, 0]
    hold(3, "ArrowRight")
    player, enemy = hold(20)
    assert enemy == pytest.approx(player)
    assert hold(1)[1] == pytest.approx(player)
