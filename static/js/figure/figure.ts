// A figure's part of the page. It forwards events to whichever source is ready, and paints the frames that come back.

import { Canvas } from "../canvas.js";
import { find, findAll } from "../dom.ts";
import { inEnglish, lastLine } from "../start/explain.ts";
import { trNodes } from "../tr.ts";
import { Controls } from "./controls.ts";
import { Exchange } from "./exchange.ts";
import { Game, onPress } from "./game.ts";
import { Handles } from "./handles.ts";
import { type Change, Inputs } from "./inputs.ts";
import type { Frame, FrameSource, Request, Words } from "./messages.ts";
import { Notices } from "./notices.ts";
import type { Query } from "./parameters.ts";
import { Player } from "./player.ts";
import { Poster } from "./poster.ts";
import { onWordsPressed, type Press } from "./presses.ts";
import { Readouts } from "./readouts.ts";

const BETWEEN_WORDS = 300; // milliseconds, while a game runs: nobody reads faster, and each change costs a paint
const LATE = 12; // after so late a frame the next is asked for at once, so Python works while the page paints
const REST = 250; // after which the picture is also asked for as a poster, ready for print

export class Figure {
  readonly root: HTMLElement;
  readonly name: string;
  readonly canvas: Canvas;
  readonly controls: Controls;
  readonly inputs: Inputs;
  readonly notices: Notices;
  readonly seen: Promise<void>;
  /** Resolves when the learner has first worked it, which scrolling or tabbing past does not. */
  readonly used: Promise<void>;
  /** Starts the figure now, without waiting for it to scroll into view. */
  wake = () => {};
  visible = false;
  /** The learner, or a link, has changed something. */
  touched = false;
  /** The readouts that are on show. `onShow` is called whenever they are set. */
  readouts: Words["readouts"] | undefined;
  onShow: ((frame: Frame) => void) | undefined;
  onGesture: (() => void) | undefined;

  readonly #exchange: Exchange;
  readonly #handles: Handles;
  readonly #words: Readouts;
  readonly #poster: Poster;
  readonly #game: Game | undefined;
  readonly #player: Player;
  #source: FrameSource | undefined;
  #edited: FrameSource | undefined;
  #frame: Frame | undefined;
  #said = ""; // the description that a screen reader last had
  #resting = false;
  #askedAt: number | undefined; // while time is passing
  #wordsAt = 0;
  #animation = 0;
  #later: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement, name = root.dataset.figure ?? "") {
    this.root = root;
    this.name = name;
    const body = find(root, ".figure-body");
    const keys = root.dataset.keys?.split(" ");
    this.canvas = new Canvas(find(root, "canvas"), Boolean(keys));
    this.#words = new Readouts(root, name);
    this.#poster = new Poster(root, this.#words);
    this.notices = new Notices(root, (state) => this.#showPoster(state));
    this.controls = new Controls(root, (change, isNew) => this.#change(change, isNew));
    this.inputs = new Inputs(this.controls.values);
    this.#exchange = new Exchange(this.inputs, {
      compose: () => this.#compose(),
      show: (frame, source) => this.#show(frame, source),
      fail: (error) => this.#fail(error),
    });
    this.#player = new Player(root, this.controls, () => this.visible && root.dataset.state === "live");
    let onUse = () => {};
    this.used = new Promise((resolve) => {
      onUse = resolve;
    });
    for (const type of ["input", "click"]) body.addEventListener(type, () => onUse());
    this.#handles = new Handles(find(root, ".stage"), Boolean(keys), (gesture) => {
      onUse();
      this.#touch();
      this.#player.pause();
      this.#exchange.add(gesture);
      this.onGesture?.();
    });
    const takeFocus = () => this.#handles.focus(0);
    this.#game = keys && new Game(body, keys, () => this.#askSoon(), takeFocus);
    if (keys) {
      addEventListener("gamepadconnected", () => {
        if (this.visible && document.activeElement === document.body) takeFocus();
        this.#askSoon();
      });
    }
    for (const button of findAll(body, "[data-action]")) {
      onPress(button, (byPointer) => {
        if (byPointer && keys) takeFocus();
        this.#touch();
        this.#exchange.add({ kind: "action", action: button.dataset.action ?? "" });
      });
    }
    onWordsPressed(root, name, (press) => this.#press(press));
    this.seen = new Promise((resolve) => {
      this.wake = resolve;
      new IntersectionObserver((entries) => {
        this.visible = Boolean(entries.at(-1)?.isIntersecting);
        if (this.visible) resolve();
        if (this.visible) this.#player.goOn();
        else this.#player.pause();
        if (this.visible && !this.#frame) this.canvas.show([]); // sized now, while there is time to spare
        if (this.visible && this.#frame?.moving && this.#running) this.#askSoon();
      }).observe(body);
    });
    const printing = matchMedia("print");
    printing.addEventListener("change", () => this.#print(printing.matches));
    addEventListener("beforeprint", () => this.#print(true));
    addEventListener("afterprint", () => this.#print(false));
  }

  /** Takes this as the source of the lesson's own frames. Resolves when it has answered. */
  offer(source: FrameSource | undefined): Promise<void> {
    this.#source = source;
    return this.#choose();
  }

  /** The source of frames made with the learner's code, which comes before any other. */
  get edited(): FrameSource | undefined {
    return this.#edited;
  }

  set edited(source: FrameSource | undefined) {
    this.#edited = source;
    void this.#choose();
  }

  configure(query: Query, code: boolean | undefined, others: string[]): void {
    this.notices.note([...this.controls.configure(query), ...others]);
    if (code === undefined) return;
    for (const panel of findAll<HTMLDetailsElement>(this.root, "details.source")) panel.open = code;
  }

  #press({ set, swap, action, play }: Press): void {
    this.#player.pause();
    if (set) this.controls.set(set);
    if (swap) this.controls.swap(swap);
    if (this.#game) this.#handles.focus(0);
    if (action) this.#exchange.add({ kind: "action", action });
    if (play) this.#player.play(play);
  }

  #change(change: Change, isNew: boolean): void {
    // Setting what is on show already still counts, if a gesture that came first is about to change it.
    if (!isNew && !this.inputs.hasGesture) return;
    this.#touch();
    if (this.root.dataset.state !== "live") this.#showPoster(this.root.dataset.state);
    this.#exchange.add({ kind: "change", change });
  }

  #choose(): Promise<void> {
    const source = this.#edited ?? this.#source;
    if (!source && this.#frame) this.#showPoster("poster");
    return this.#exchange.use(source);
  }

  get #running(): boolean {
    return this.visible && (this.#game?.focused ?? true);
  }

  #touch(): void {
    this.touched = true;
    this.#resting = false;
    this.#poster.keep("");
  }

  #askSoon(): void {
    this.#animation ||= requestAnimationFrame(() => {
      this.#animation = 0;
      void this.#exchange.ask();
    });
  }

  #compose(): Omit<Request, "values"> {
    const running = this.#running;
    const now = performance.now();
    const dt = (now - (this.#askedAt ?? now)) / 1000;
    this.#askedAt = running ? now : undefined;
    const poster = this.#resting;
    this.#resting = false;
    return {
      figure: this.name,
      running,
      dt,
      play: this.#game?.read(running),
      poster,
    };
  }

  #show(frame: Frame, source: FrameSource): void {
    const { root } = this;
    if (root.dataset.state !== "live") {
      root.dataset.state = "live";
      root.removeAttribute("data-stale");
      this.notices.clear();
    }
    if (root.dataset.python !== source.python) root.dataset.python = source.python;
    const poster = frame.poster || (frame.drawing === this.#frame?.drawing ? this.#frame.poster : "");
    this.#frame = { ...frame, poster };
    this.#poster.keep(poster);
    this.controls.follow(this.inputs.values);
    const moving = frame.moving && this.#running;
    if (!moving) this.#askedAt = undefined;
    else if (performance.now() - (this.#askedAt ?? Number.NaN) > LATE) void this.#exchange.ask();
    else this.#askSoon();

    this.canvas.show(JSON.parse(frame.drawing));
    this.#handles.place(frame.handles);
    this.#handles.focusPicked(frame.picked);
    this.#player.goOn();
    clearTimeout(this.#later);
    const wait = moving && this.#game ? this.#wordsAt + BETWEEN_WORDS - performance.now() : 0;
    if (wait > 0) this.#later = setTimeout(() => this.#showWords(frame), wait + 50);
    else this.#showWords(frame);
    if (!moving && !poster && !frame.grab) this.#later = setTimeout(() => this.#rest(), REST);
  }

  #showWords(frame: Frame): void {
    this.#wordsAt = performance.now();
    const news = this.readouts && (this.touched || this.#game) && frame.description !== this.#said;
    if (news || this.#handles.dragging) this.#words.speakSoon(this.#handles.dragging);
    if (!this.#handles.dragging) this.#said = frame.description;
    this.#words.show(frame);
    this.#handles.describe(frame.handles);
    this.readouts = frame.readouts;
    this.onShow?.(frame);
  }

  #rest(): void {
    this.#resting = true;
    void this.#exchange.ask();
  }

  #showPoster(state = "poster"): void {
    this.root.dataset.state = state;
    delete this.root.dataset.python;
    this.#poster.showBuilt(this.controls.atDefaults);
  }

  #print(printing: boolean): void {
    const frame = this.#frame;
    if (!frame || this.root.dataset.state !== "live") return;
    if (printing) this.#poster.print(frame.moving && !this.#game && !this.#edited && this.controls.atDefaults);
    else this.#words.show(frame);
  }

  #fail(error: unknown): void {
    console.error(error instanceof Error ? error.message : error);
    const cause = inEnglish(lastLine(error));
    this.notices.fail(...trNodes("This figure stopped with {error}. The others still work.", { error: cause }));
  }
}
