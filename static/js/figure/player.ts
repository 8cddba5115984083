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

export class Player {
  readonly #buttons: HTMLElement[];
  readonly #controls: Controls;
  readonly #watched: () => boolean;
  #playing: Playing | undefined;
  #animation = 0;

  /** A slider moves only while `watched` is true, so that it cannot finish before the learner can see it. */
  constructor(root: HTMLElement, controls: Controls, watched: () => boolean) {
    this.#buttons = findAll(root, "[data-play]");
    this.#controls = controls;
    this.#watched = watched;
    onClick(root, "[data-play]", ({ dataset: { play = "" } }) =>
      this.#playing?.name === play ? this.pause() : this.play(play),
    );
    onClick(root, "[data-set], [data-swap]", () => this.pause());
  }

  /** An angle makes one whole turn. Any other slider goes on to its end, or starts again if it is there. */
  play(name: string): void {
    const slider = this.#controls.spec(name) as Slider;
    const { low, high, wraps } = slider;
    const now = Number(this.#controls.values[name]);
    const value = now >= high ? low : now;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const otherEnd = now >= high ? low : high;
      const atOnce = wraps ? value + (high - low) * CALM_TURN : otherEnd;
      this.#controls.set({ [name]: onStep(atOnce, slider) });
      return;
    }
    const end = wraps ? value + (high - low) : high;
    this.#playing = { name, slider, value, end, shown: this.#controls.values[name] };
    this.#label();
    this.goOn();
  }

  pause(): void {
    if (!this.#playing) return;
    this.#playing = undefined;
    this.#label();
  }

  /** Call it whenever the figure may have become watched. */
  goOn(): void {
    if (!this.#playing || !this.#watched()) return;
    this.#animation ||= requestAnimationFrame((time) => {
      this.#animation = 0;
      if (this.#playing) this.#advance(this.#playing, time);
      this.goOn();
    });
  }

  #advance(playing: Playing, time: number): void {
    const { name, slider } = playing;
    if (this.#controls.values[name] !== playing.shown) {
      this.pause();
      return;
    }
    const seconds = Math.min((time - (playing.time ?? time)) / 1000, LONGEST_STEP);
    const gain = ((slider.high - slider.low) * seconds) / (slider.play ?? 1);
    playing.time = time;
    playing.value = Math.min(playing.value + gain, playing.end);
    playing.shown = onStep(playing.value, slider);
    this.#controls.set({ [name]: playing.shown });
    if (playing.value === playing.end) this.pause();
  }

  #label(): void {
    for (const button of this.#buttons) {
      const on = button.dataset.play === this.#playing?.name;
      button.classList.toggle("on", on);
      // Translators: a button that starts and stops an animation.
      setText(find(button, "span"), on ? tr("Pause") : tr("Play"));
    }
  }
}
