// A figure's part of the page. It forwards events to whichever source is ready, and paints the frames that come back.

import { Canvas } from "../canvas.js";
import { find, findAll } from "../dom.ts";
import { Controls } from "./controls.ts";
import { Exchange } from "./exchange.ts";
import { Game, onPress } from "./game.ts";
import { handlesOf } from "./handles.ts";
import { type Change, Inputs } from "./inputs.ts";
import type { Frame, FrameSource, Words } from "./messages.ts";
import { setUpMore, showMore } from "./more.ts";
import { noticesOf } from "./notices.ts";
import { pacingOf } from "./pacing.ts";
import type { Query } from "./parameters.ts";
import { setUpPlayer } from "./player.ts";
import { setUpPrint, showPoster } from "./poster.ts";
import type { Press } from "./presses.ts";
import { type Readouts, readoutsOf } from "./readouts.ts";
import { setUpSource } from "./source.ts";

const BETWEEN_WORDS = 300; // milliseconds, while a game runs: nobody reads faster, and each change costs a paint

export class Figure {
  readonly root: HTMLElement;
  readonly name: string;
  readonly canvas: Canvas;
  readonly controls: Controls;
  readonly inputs: Inputs;
  readonly notices: ReturnType<typeof noticesOf>;
  readonly #seen = Promise.withResolvers<void>();
  readonly #used = Promise.withResolvers<void>();
  readonly seen = this.#seen.promise;
  /** Resolves when the learner has first worked it. Scrolling or tabbing past does not count. */
  readonly used = this.#used.promise;
  /** Starts the figure now, without waiting for it to scroll into view. */
  readonly wake = this.#seen.resolve;
  visible = false;
  /** The learner, or a link, has changed something. */
  touched = false;
  /** The readouts that are on show. `onShow` is called whenever they are set. */
  readouts: Words["readouts"] | undefined;
  onShow: ((frame: Frame) => void) | undefined;
  onGesture: (() => void) | undefined;

  readonly #exchange: Exchange;
  readonly #handles: ReturnType<typeof handlesOf>;
  readonly #words: Readouts;
  readonly #game: Game | undefined;
  readonly #player: ReturnType<typeof setUpPlayer>;
  readonly #pacing = pacingOf(() => void this.#exchange.ask());
  #source: FrameSource | undefined;
  #edited: FrameSource | undefined;
  #frame: Frame | undefined;
  #wordsAt = 0;
  #wordsTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement, name = root.dataset.figure ?? "") {
    this.root = root;
    this.name = name;
    const body = find(root, ".figure-body");
    const keys = root.dataset.keys?.split(" ");
    this.canvas = new Canvas(find(root, "canvas"), Boolean(keys));
    this.#words = readoutsOf(root, name);
    this.controls = new Controls(root, (change, isNew) => this.#change(change, isNew));
    this.notices = noticesOf(root, (state) => showPoster(root, this.#words, this.controls, state));
    this.inputs = new Inputs(this.controls.values);
    this.#exchange = new Exchange(this.inputs, {
      compose: () => ({ figure: name, ...this.#pacing.next(this.#running), play: this.#game?.read(this.#running) }),
      show: (frame, source) => this.#show(frame, source),
      fail: (error) => this.notices.crashed(error),
    });
    this.#player = setUpPlayer(root, this.controls, () => this.visible && root.dataset.state === "live");
    for (const type of ["input", "click"]) body.addEventListener(type, () => this.#used.resolve());
    this.#handles = handlesOf(find(root, ".stage"), Boolean(keys), (gesture) => {
      this.#used.resolve();
      this.touched = true;
      this.#player.pause();
      this.#exchange.add(gesture);
      this.onGesture?.();
    });
    const takeFocus = () => this.#handles.focus(0);
    const askSoon = () => this.#pacing.askSoon();
    this.#game = keys && new Game(body, keys, askSoon, takeFocus, () => this.visible);
    for (const button of findAll(body, "[data-action]")) {
      onPress(button, (byPointer) => {
        if (byPointer && keys) takeFocus();
        this.touched = true;
        this.#exchange.add({ kind: "action", action: button.dataset.action ?? "" });
      });
    }
    setUpMore(root);
    setUpSource(root);
    setUpPrint(root, this.#words, this.controls, () => this.#frame ?? this.#words.poster);
    const watcher = new IntersectionObserver((entries) => this.#setVisible(Boolean(entries.at(-1)?.isIntersecting)));
    watcher.observe(root.matches(".spread > *") ? find(root, ".picture") : body);
  }

  /** Takes this as the source of the lesson's own frames. Resolves when it has answered. */
  offer(source: FrameSource | undefined): Promise<void> {
    this.#source = source;
    return this.#choose();
  }

  /** The source of frames made with the learner's code. While it is set, it is used in place of the lesson's. */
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
    showMore(this.root, code);
    for (const panel of findAll<HTMLDetailsElement>(this.root, "details.source")) panel.open = code;
  }

  #setVisible(visible: boolean): void {
    this.visible = visible;
    if (!visible) {
      this.#player.pause();
      return;
    }
    this.wake();
    this.#player.goOn();
    if (!this.#frame) this.canvas.show([]); // sized now, while there is time to spare
    if (this.#frame?.moving && this.#running) this.#pacing.askSoon();
  }

  press({ set, swap, action, play }: Press): void {
    this.#player.pause();
    if (set) this.controls.set(set);
    if (swap) this.controls.swap(swap);
    if (this.#game) this.#handles.focus(0);
    if (action) this.#exchange.add({ kind: "action", action });
    if (play) this.#player.play(play);
  }

  #change(change: Change, isNew: boolean): void {
    // Setting the value that is already shown still matters if an earlier, unanswered gesture is about to change it.
    if (!isNew && !this.inputs.hasGesture) return;
    this.touched = true;
    const { state } = this.root.dataset;
    if (state !== "live") showPoster(this.root, this.#words, this.controls, state);
    this.#exchange.add({ kind: "change", change });
  }

  #choose(): Promise<void> {
    const source = this.#edited ?? this.#source;
    if (!source && this.#frame) showPoster(this.root, this.#words, this.controls);
    return this.#exchange.use(source);
  }

  get #running(): boolean {
    return this.visible && (this.#game?.focused ?? true);
  }

  #show(frame: Frame, source: FrameSource): void {
    const { root } = this;
    if (root.dataset.state !== "live") {
      root.dataset.state = "live";
      root.removeAttribute("data-stale");
      this.notices.clear();
    }
    if (root.dataset.python !== source.python) root.dataset.python = source.python;
    this.#frame = frame;
    this.controls.follow(this.inputs.values);
    const moving = frame.moving && this.#running;
    this.#pacing.plan(moving);

    this.canvas.show(JSON.parse(frame.drawing));
    this.#handles.place(frame.handles);
    this.#handles.focusPicked(frame.picked);
    this.#player.goOn();
    clearTimeout(this.#wordsTimer);
    const wait = moving && this.#game ? this.#wordsAt + BETWEEN_WORDS - performance.now() : 0;
    if (wait > 0) this.#wordsTimer = setTimeout(() => this.#showWords(frame), wait + 50);
    else this.#showWords(frame);
  }

  #showWords(frame: Frame): void {
    this.#wordsAt = performance.now();
    const speak = Boolean(this.readouts && (this.touched || this.#game));
    this.#words.speakSoon(frame.description, speak, this.#handles.pointer.dragging);
    this.#words.show(frame);
    this.#handles.describe(frame.handles);
    this.readouts = frame.readouts;
    this.onShow?.(frame);
  }
}
