// Replays the drawing calls that Python made (see hypot/drawing), and again when size, zoom or theme change.
const WIDTH = 3600;
const WIDEST_WORDS = WIDTH - 40;
const MOST_PIXELS_ACROSS = 4096;
const FONTS = {
  small: [400, 122, "--sans"],
  label: [600, 135, "--sans"],
  code: [400, 122, "--mono"],
};
const ALIGNS = { start: "left", middle: "center", end: "right" };

const DASHES = [55, 40];

const same = (a, b) => a === b || (Array.isArray(a) && a.length === b?.length && a.every((item, n) => same(item, b[n])));

export class Canvas {
  // A game's canvas goes to the screen by itself, which spares the page a paint on every frame.
  constructor(canvas, game) {
    this.options = game ? { desynchronized: true, alpha: false } : {};
    this.canvas = canvas;
    this.styles = new Map();
    this.paths = new Map();
    const repaint = () => this.resize();
    new ResizeObserver(repaint).observe(canvas);
    window.visualViewport?.addEventListener("resize", repaint);
    window.addEventListener("resize", repaint);
    canvas.addEventListener("contextrestored", () => this.paint());
    for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)", "print"]) {
      matchMedia(query).addEventListener("change", () => this.restyle());
    }
    const watchRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", () => (repaint(), watchRatio()), { once: true });
    };
    watchRatio();
  }

  show(panels) {
    const before = this.panels;
    this.panels = panels;
    if (before) this.paint(panels.filter((panel, index) => !same(panel, before[index])));
    else this.resize();
  }

  restyle() {
    this.styles.clear();
    this.paint();
  }

  // One canvas pixel for each device pixel, through any transform, zoom or pinch. Returns whether it repainted.
  resize() {
    if (!this.panels) return false;
    const box = this.canvas.getBoundingClientRect();
    const ratio = devicePixelRatio * (window.visualViewport?.scale ?? 1);
    const width = Math.min(Math.round(box.width * ratio), MOST_PIXELS_ACROSS);
    if (!width || (this.sized && width === this.canvas.width)) return false;
    this.sized = true;
    this.canvas.width = width;
    this.canvas.height = Math.round((width * box.height) / box.width);
    this.restyle(); // the size of its letters follows its own
    return true;
  }

  // The style sheet owns every colour and typeface. A colour is read by wearing its class for a moment.
  style(key, read) {
    if (!this.styles.has(key)) this.styles.set(key, read());
    return this.styles.get(key);
  }

  colour(role) {
    return this.style(role, () => {
      this.canvas.className = `q-${role}`;
      return getComputedStyle(this.canvas).color;
    });
  }

  font(name) {
    const [weight, size, family] = FONTS[name];
    return this.style(name, () => {
      const style = getComputedStyle(this.canvas);
      return `${weight} ${size * (style.getPropertyValue("--letters") || 1)}px ${style.getPropertyValue(family)}`;
    });
  }

  paint(panels = this.panels) {
    if (!this.sized) return;
    const pen = this.canvas.getContext("2d", this.options);
    const scale = this.canvas.width / WIDTH;
    pen.lineJoin = "round";
    [this.oldPaths, this.paths] = [this.paths, new Map()];
    for (const [top, height, calls] of panels) {
      // Whole pixels, because a clip with soft edges slows every shape under it.
      const box = [0, Math.round(top * scale), this.canvas.width, 0];
      box[3] = Math.round((top + height) * scale) - box[1];
      pen.save();
      pen.beginPath();
      pen.rect(...box);
      pen.clip();
      pen.fillStyle = this.colour("stage");
      pen.fillRect(...box);
      pen.setTransform(scale, 0, 0, scale, 0, top * scale);
      for (const [kind, ...call] of calls) this[kind](pen, ...call);
      if (top) this.path(pen, `M0 0H${WIDTH}`, "faint", 20, 0, 0);
      pen.restore();
    }
  }

  path(pen, outline, role, width, dashed, fill) {
    const path = this.oldPaths.get(outline) ?? new Path2D(outline);
    this.paths.set(outline, path);
    if (fill) {
      pen.fillStyle = this.colour(role);
      pen.globalAlpha = fill;
      pen.fill(path);
      pen.globalAlpha = 1;
    }
    if (width) {
      pen.strokeStyle = this.colour(role);
      pen.lineWidth = width;
      pen.lineCap = dashed ? "butt" : "round";
      pen.setLineDash(dashed ? DASHES : []);
      pen.stroke(path);
    }
  }

  text(pen, words, role, x, y, align, font) {
    pen.font = this.font(font);
    pen.textAlign = ALIGNS[align];
    const baseline = y + 0.35 * FONTS[font][1];
    pen.lineWidth = 36;
    pen.setLineDash([]);
    pen.strokeStyle = this.colour("stage");
    pen.strokeText(words, x, baseline, WIDEST_WORDS);
    pen.fillStyle = this.colour(role);
    pen.fillText(words, x, baseline, WIDEST_WORDS);
  }
}
