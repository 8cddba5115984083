// <hypot-figure name="direction" angle="30">, <hypot-exercise> and <hypot-practice>, for hosts that allow scripts.
// Each is a frame that sizes itself and follows its attributes. See docs/embedding.md.
import { plain, tr } from "../tr.ts";

/** Each parameter's value when its attribute is absent, and when the attribute is present but empty. */
type Attributes = Record<string, [absent: string, bare: string]>;
type Described = { title: string; height: number; parameters: Attributes };
declare const EMBEDS: Record<string, Record<string, Described>>;

/** The first embed.js on a page defines the elements. Those of other lessons add their names to them. */
type Known = Map<string, Described & { address: URL }>;
const MORE = "hypot:more";

const COMMON: Attributes = { theme: ["auto", "auto"], code: ["0", "1"], present: ["0", "1"] };
const base = new URL(".", (document.currentScript as HTMLScriptElement).src);
const style = new CSSStyleSheet();
style.replaceSync(":host(:not([hidden])) { display: block }");

function define(tag: string, folder: string): void {
  const defined = customElements.get(tag) as { known?: Known } | undefined;
  const known: Known = defined?.known ?? new Map();
  for (const [name, embed] of Object.entries(EMBEDS[folder])) {
    if (!known.has(name)) known.set(name, { ...embed, address: new URL(`${folder}/${name}.html`, base) });
  }

  class Embed extends HTMLElement {
    static readonly known = known;
    #frame: HTMLIFrameElement | undefined;
    #name: string | undefined;
    #parameters = COMMON;
    readonly #changed = new Set<string>(); // since the frame got its address
    readonly #watcher = new MutationObserver((all) => this.#follow(all.map((change) => change.attributeName ?? "")));
    readonly #onMore = () => this.#open();
    readonly #onMessage = (event: MessageEvent) => this.#receive(event);

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "closed" });
      shadow.adoptedStyleSheets = [style];
      shadow.append(document.createElement("slot"));
      this.#watcher.observe(this, { attributes: true });
    }

    connectedCallback(): void {
      addEventListener("message", this.#onMessage);
      addEventListener(MORE, this.#onMore);
      this.#open();
    }

    disconnectedCallback(): void {
      removeEventListener("message", this.#onMessage);
      removeEventListener(MORE, this.#onMore);
    }

    #follow(attributes: string[]): void {
      if (this.#name === undefined) return;
      this.#open();
      const names = attributes.filter((name) => Object.hasOwn(this.#parameters, name));
      if (!this.#frame || !names.length) return;
      for (const name of names) this.#changed.add(name);
      this.#frame.loading = "eager"; // the host has asked for a change, and expects an event even if the frame is off screen
      this.#send(names);
    }

    #query(names: string[]): string {
      const value = (name: string) => {
        const [given, [absent, bare]] = [this.getAttribute(name), this.#parameters[name]];
        return given === null ? absent : given.trim() || bare;
      };
      return String(new URLSearchParams(names.map((name) => [name, value(name)])));
    }

    #open(): void {
      const name = (this.getAttribute("name") ?? "").trim().toLowerCase();
      if (name === this.#name && this.#frame) return;
      this.#name = name;
      this.#watcher.takeRecords(); // the new frame's address has them all
      this.#frame = undefined;
      this.#changed.clear();
      const embed = known.get(name);
      if (!embed) {
        const values = { tag: `<${tag}>`, name: name.slice(0, 40), names: [...known.keys()].join(", ") };
        this.textContent = tr('{tag} has no "{name}". Its name is one of: {names}.', values);
        return;
      }
      this.#parameters = { ...COMMON, ...embed.parameters };
      const given = Object.keys(this.#parameters).filter((parameter) => this.hasAttribute(parameter));
      this.#frame = Object.assign(document.createElement("iframe"), {
        loading: "lazy",
        src: `${embed.address}?${this.#query(given)}`,
        title: this.title || `Hypot: ${plain(embed.title)}`,
        height: `${embed.height}`,
        allow: "gamepad; clipboard-write; fullscreen",
      });
      Object.assign(this.#frame.style, { display: "block", width: "100%", border: "0" });
      this.replaceChildren(this.#frame);
    }

    // The frame's origin is opaque inside a sandboxed host, and the query is no secret.
    #send(names: string[]): void {
      this.#frame?.contentWindow?.postMessage(JSON.stringify({ subject: "hypot.set", query: this.#query(names) }), "*");
    }

    #receive({ source, origin, data }: MessageEvent): void {
      const frame = this.#frame;
      if (!source || source !== frame?.contentWindow || ![new URL(frame.src).origin, "null"].includes(origin)) return;
      const { subject, ...detail } = JSON.parse(data);
      if (subject === "hypot.ready") this.#send([...this.#changed]);
      if (subject === "lti.frameResize") frame.height = detail.height;
      if (subject === "hypot.change" || subject === "hypot.passed") {
        this.dispatchEvent(new CustomEvent(subject.slice("hypot.".length), { detail, bubbles: true }));
      }
    }
  }

  if (defined) dispatchEvent(new Event(MORE));
  else customElements.define(tag, Embed);
}

define("hypot-figure", "embed");
define("hypot-exercise", "exercise");
define("hypot-practice", "practice");
