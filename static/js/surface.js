// A figure's part of the page. Until Python connects it keeps the poster honest; after that it shows what Python sends.
import { Canvas } from "./canvas.js";
import { Controls } from "./controls.js";
import { element, setText } from "./dom.js";

const QUIET_BEFORE_SPEAKING = 700; // milliseconds
const BETWEEN_WORDS = 300; // while a game runs: nobody reads faster, and each change costs the page a paint

export class Surface {
  constructor(root) {
    const all = (selector) => [...root.querySelectorAll(selector)];
    this.root = root;
    this.name = root.dataset.figure;
    this.body = root.querySelector(".figure-body");
    this.stage = root.querySelector(".stage");
    this.status = root.querySelector(".status");
    this.description = root.querySelector(".description span");
    this.handles = all("[data-handle]");
    this.tables = all("tbody").map((body) => [...body.rows].map((row) => [...row.cells]));
    this.canvas = new Canvas(root.querySelector("canvas"), this.handles[0]?.dataset.kind === "stick");
    // Outputs, and the numbers in formulas and prose that move with them.
    this.slots = [...document.querySelectorAll(`[data-readout^="${this.name}."]`)].map((node) => ({
      node,
      name: node.dataset.readout.split(".")[1],
      label: node.matches("output") ? node.previousElementSibling : null,
      poster: node.textContent,
    }));
    this.posterDescription = this.description.textContent;
    this.controls = new Controls(root, (name, text) => {
      if (root.dataset.state !== "live") this.showPoster();
      this.python?.change(name, text);
    });

    for (const button of all("[data-action]")) {
      button.addEventListener("click", (event) => {
        if (event.detail && this.handles.length) this.focusHandle(0); // a click goes back to the game
        if (this.python) this.python.act(button.dataset.action);
        else this.earlyAction = button.dataset.action;
      });
    }
    this.seen = new Promise((resolve) => {
      new IntersectionObserver((entries) => {
        this.visible = entries.at(-1).isIntersecting;
        if (this.visible) resolve();
        this.python?.see(this.visible);
      }).observe(this.body);
    });
    // Print uses the poster, so it is drawn again with the present values.
    const print = () => root.dataset.state === "live" && this.python.draw_poster();
    window.addEventListener("beforeprint", print);
    matchMedia("print").addEventListener("change", print);
  }

  configure(query, code, others) {
    const notes = [...this.controls.configure(query), ...others].map(([name, takes, instead]) =>
      element("p", {}, `The link's value for ${name} cannot be used: ${name} takes ${takes}. Showing ${instead} instead.`),
    );
    this.root.querySelector(".notes").replaceChildren(...notes);
    if (code !== Boolean(this.code)) for (const panel of this.root.querySelectorAll("details.source")) panel.open = code;
    this.code = code;
  }

  // The poster shows the defaults. Asked for anything else, it is dimmed and its numbers go.
  showPoster() {
    const stale = !this.controls.atDefaults;
    this.root.toggleAttribute("data-stale", stale || Boolean(this.readouts));
    const blank = this.root.hasAttribute("data-stale");
    for (const slot of this.slots) setText(slot.node, blank ? "" : slot.poster);
    setText(this.description, blank ? "" : this.posterDescription);
  }

  progress(fraction) {
    if (this.root.dataset.state !== "poster") return;
    setText(this.status, fraction < 1 ? `Loading Python: ${Math.floor(fraction * 100)}%` : "Starting Python…");
    this.root.querySelector("progress").value = fraction ?? 1;
  }

  fail(...message) {
    this.root.dataset.state = "failed";
    this.showPoster();
    this.root.querySelector(".failure").replaceChildren(...message);
    setText(this.status, "");
  }

  // The rest is what Python calls. None of it may return a promise, since the page's library has no asyncio.

  connect(python) {
    this.python = python;
    python.see(Boolean(this.visible));
    if (this.earlyAction) python.act(this.earlyAction);
    if (this.ask) python.edit(true);
  }

  value(name) {
    return this.controls.values[name];
  }

  set(name, text) {
    this.controls.set(name, text);
  }

  show(drawing, rest) {
    const { handles, playing, ...words } = JSON.parse(rest);
    if (this.root.dataset.state !== "live") {
      this.root.dataset.state = "live";
      this.root.removeAttribute("data-stale");
      this.root.querySelector(".failure").replaceChildren();
      setText(this.status, "");
    }
    this.canvas.show(JSON.parse(drawing));
    handles.forEach(([x, y], index) => (this.handles[index].style.translate = `${x * 100}cqw ${y * 100}cqw`));
    clearTimeout(this.laterWords);
    const wait = playing ? this.wordsAt + BETWEEN_WORDS - performance.now() : 0;
    if (wait > 0) this.laterWords = setTimeout(() => this.showWords(words), wait + 50);
    else this.showWords(words);
  }

  showWords({ readouts, description, cells }) {
    this.wordsAt = performance.now();
    for (const { node, name, label } of this.slots) {
      setText(node, readouts[name][0]);
      if (label) setText(label, readouts[name][1]);
    }
    cells.forEach((rows, t) => rows.forEach((row, r) => row.forEach((text, c) => setText(this.tables[t][r][c], text))));
    if (description !== this.description.textContent) {
      setText(this.description, description);
      if (this.readouts) this.speakSoon();
    }
    this.readouts = readouts;
    this.onShow?.();
  }

  // A screen reader hears the description once things have come to rest, not on every frame.
  speakSoon() {
    clearTimeout(this.speech);
    if (this.dragging) return;
    this.speech = setTimeout(() => {
      if (this.root.matches(":focus-within")) setText(this.root.querySelector(".spoken"), this.description.textContent);
    }, QUIET_BEFORE_SPEAKING);
  }

  setDragging(dragging) {
    this.dragging = dragging;
    this.stage.classList.toggle("dragging", dragging);
    this.speakSoon();
  }

  focusHandle(index) {
    this.handles[index].focus({ preventScroll: true, focusVisible: false });
  }

  focusIfFree() {
    if (this.visible && document.activeElement === document.body) this.focusHandle(0);
  }

  // The first gamepad as [x, y, ...the buttons that are down], if the page may have one.
  gamepad() {
    try {
      const pad = [...navigator.getGamepads()].find((pad) => pad?.axes.length >= 2);
      return pad && [pad.axes[0], pad.axes[1], ...pad.buttons.flatMap((button, n) => (button.pressed ? [n] : []))];
    } catch {
      return undefined;
    }
  }

  setPoster(svg) {
    this.root.querySelector(".poster").innerHTML = svg; // made and escaped by hypot.drawing.svg
  }
}
