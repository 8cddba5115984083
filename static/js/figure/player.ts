// The Play buttons of a figure's sliders. One plays at a time, and at rest nothing is scheduled.

import { find, findAll, onClick, setText } from "../dom.ts";
import { tr } from "../tr.ts";
import type { Controls } from "./controls.ts";
import type { Spec } from "./parameters.ts";

type Slider = Extract<Spec, { kind: "Slider" }>;

const LONGEST_STEP = 0.1; // seconds: after a stall, or a hidden tab, it goes on from where it was
const CALM_TURN = 1 / 12; // of a whole turn, for each press where motion is reduced

interface Playing {
  name: string;
  slider: Slider;
  value: number; // unrounded, and past the high end while an angle comes round again
  end: number;
  shown: string; // any other value in the slider means that the reader moved it
  time?: number;
}

/** Rounds a value to the slider's nearest step. */
function onStep(value: number, { low, high, step, wraps }: Slider): string {
  const inRange = wraps && value > high ? value - (high - low) : value;
  const stepped = inRange >= high ? high : Math.min(low + Math.round((inRange - low) / step) * step, high);
  return `${Number(stepped.toFixed(10))}`;
}

/** A slider moves only while `watched` is true, so that it cannot finish before the learner can see it. */
export function setUpPlayer(root: HTMLElement, controls: Controls, watched: () => boolean) {
  let playing: Playing | undefined;
  let isScheduled = false;
  onClick(root, "[data-play]", ({ dataset }) => (playing?.name === dataset.play ? pause() : play(dataset.play ?? "")));
  onClick(root, "[data-set], [data-swap]", pause);
  return { play, pause, goOn };

  /** An angle makes one whole turn. Any other slider goes on to its end, or starts again if it is there. */
  function play(name: string): void {
    const slider = controls.spec(name) as Slider;
    const { low, high, wraps } = slider;
    const now = Number(controls.values[name]);
    const value = now >= high ? low : now;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const otherEnd = now >= high ? low : high;
      const atOnce = wraps ? value + (high - low) * CALM_TURN : otherEnd;
      controls.set({ [name]: onStep(atOnce, slider) });
      return;
    }
    const end = wraps ? value + (high - low) : high;
    playing = { name, slider, value, end, shown: controls.values[name] };
    label();
    goOn();
  }

  function pause(): void {
    if (!playing) return;
    playing = undefined;
    label();
  }

  /** Call it whenever the figure may have become watched. */
  function goOn(): void {
    if (!playing || !watched() || isScheduled) return;
    isScheduled = true;
    requestAnimationFrame((time) => {
      isScheduled = false;
      if (playing) advance(playing, time);
      goOn();
    });
  }

  function advance(playing: Playing, time: number): void {
    const { name, slider } = playing;
    if (controls.values[name] !== playing.shown) {
      pause();
      return;
    }
    const seconds = Math.min((time - (playing.time ?? time)) / 1000, LONGEST_STEP);
    const gain = ((slider.high - slider.low) * seconds) / (slider.play ?? 1);
    playing.time = time;
    playing.value = Math.min(playing.value + gain, playing.end);
    playing.shown = onStep(playing.value, slider);
    controls.set({ [name]: playing.shown });
    if (playing.value === playing.end) pause();
  }

  function label(): void {
    for (const button of findAll(root, "[data-play]")) {
      const on = button.dataset.play === playing?.name;
      button.classList.toggle("on", on);
      // Translators: a button that starts and stops an animation.
      setText(find(button, "span"), on ? tr("Pause") : tr("Play"));
    }
  }
}
