// Replays the drawing calls that Python made (see hypot/drawing), and again when size, zoom or theme change.
const WIDTH = 3600;
const MOST_PIXELS_ACROSS = 4096;
const FONTS = {
  small: ["115px", "--sans"],
  label: ["600 135px", "--sans"],
  code: ["120px", "--mono"],
};
const ALIGNS = { start: "left", middle: "center", end: "right" };

export class Canvas {
  constructor(canvas) {
    this.canvas = canvas;
    this.styles = new Map();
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
    const first = !this.panels;
    this.panels = panels;
    if (!(first && this.resize())) this.paint();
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
    this.paint();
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
    const [size, family] = FONTS[name];
    return this.style(name, () => `${size} ${getComputedStyle(this.canvas).getPropertyValue(family)}`);
  }

  paint() {
    if (!this.sized) return;
    const pen = this.canvas.getContext("2d");
    const scale = this.canvas.width / WIDTH;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.lineCap = pen.lineJoin = "round";
    for (const [top, height, calls] of this.panels) {
      pen.save();
      pen.setTransform(scale, 0, 0, scale, 0, top * scale);
      pen.beginPath();
      pen.rect(0, 0, WIDTH, height);
      pen.clip();
      for (const [kind, ...call] of calls) this[kind](pen, ...call);
      if (top) this.path(pen, `M0 0H${WIDTH}`, "faint", 20, 0, 0);
      pen.restore();
    }
  }

  path(pen, outline, role, width, dashed, fill) {
    const path = new Path2D(outline);
    if (fill) {
      pen.fillStyle = this.colour(role);
      pen.globalAlpha = fill;
      pen.fill(path);
      pen.globalAlpha = 1;
    }
    if (width) {
      pen.strokeStyle = this.colour(role);
      pen.lineWidth = width;
      if (dashed) pen.setLineDash([45, 45]);
      pen.stroke(path);
      if (dashed) pen.setLineDash([]);
    }
  }

  text(pen, words, role, x, y, align, font) {
    pen.font = this.font(font);
    pen.textAlign = ALIGNS[align];
    const baseline = y + 0.35 * parseInt(FONTS[font][0].split(" ").at(-1));
    pen.lineWidth = 36;
    pen.strokeStyle = this.colour("stage");
    pen.strokeText(words, x, baseline);
    pen.fillStyle = this.colour(role);
    pen.fillText(words, x, baseline);
  }
}
