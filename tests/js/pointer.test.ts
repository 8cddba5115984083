import assert from "node:assert/strict";
import { test } from "node:test";
import type { Drag } from "../../static/js/figure/messages.ts";
import { Pointer } from "../../static/js/figure/pointer.ts";

function pressed({ mayScroll = false, knob = false, zone = -1 }) {
  const sent: Drag[] = [];
  const pointer = new Pointer((drag) => sent.push(drag));
  pointer.press(1, { start: [0.5, 0.5], knob, zone }, mayScroll);
  return { pointer, sent };
}

test("a mouse anywhere, or a finger on a knob or a stick, drags at once", () => {
  for (const press of [{}, { knob: true }, { zone: 0 }]) {
    assert.equal(pressed(press).sent.length, 1);
  }
});

test("a finger on an outline scrolls, taps or drags sideways", () => {
  const [scroll, tap, side] = [1, 2, 3].map(() => pressed({ mayScroll: true, zone: 0 }));
  scroll.pointer.move(1, [0.53, 0.6]);
  scroll.pointer.release(1, true);
  tap.pointer.release(1, false);
  side.pointer.move(1, [0.53, 0.51]);
  assert.deepEqual(
    [scroll, tap, side].map(({ sent }) => sent.map(({ done }) => done)),
    [[], [true], [false]],
  );
});

test("a second finger neither takes a drag over nor ends it, and a cancelled drag ends where it was", () => {
  const { pointer, sent } = pressed({ knob: true });
  pointer.press(2, { start: [0, 0], knob: true, zone: -1 }, false);
  pointer.move(2, [0.1, 0.1]);
  pointer.release(2, false);
  pointer.move(1, [0.6, 0.5]);
  pointer.release(1, true);
  assert.deepEqual(
    sent.map(({ to, done }) => [to[0], done]),
    [
      [0.5, false],
      [0.6, false],
      [0.6, true],
    ],
  );
});
