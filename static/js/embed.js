// <hypot-figure name="direction" angle="30"> and <hypot-exercise name="length">, for hosts that allow scripts.
// Each is a frame that sizes itself and follows its attributes. See docs/embedding.md.
// The build defines EMBEDS: for each folder, each name's {title, height, parameters}.
const base = new URL(".", document.currentScript.src);

function define(tag, folder) {
  const known = new Map(Object.entries(EMBEDS[folder]));
  const parameters = new Set(["theme", "code", ...[...known.values()].flatMap((embed) => embed.parameters)]);

  class Embed extends HTMLElement {
    static observedAttributes = ["name", ...parameters];
    #frame;
    #name;
    #onMessage = (event) => this.#receive(event);

    connectedCallback() {
      window.addEventListener("message", this.#onMessage);
      this.#update();
    }

    disconnectedCallback() {
      window.removeEventListener("message", this.#onMessage);
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#update();
    }

    get #query() {
      const given = [...parameters].filter((name) => this.hasAttribute(name));
      // A bare attribute, as in <hypot-figure trap>, switches it on.
      return String(new URLSearchParams(given.map((name) => [name, this.getAttribute(name) || "1"])));
    }

    #update() {
      const name = (this.getAttribute("name") ?? "").trim().toLowerCase();
      if (name === this.#name) return this.#send();
      this.#name = name;
      this.#frame = undefined;
      this.style.display ||= "block";
      const embed = known.get(name);
      if (!embed) {
        this.textContent = `<${tag}> has no "${name.slice(0, 40)}". Its name is one of: ${[...known.keys()].join(", ")}.`;
        return;
      }
      this.#frame = Object.assign(document.createElement("iframe"), {
        loading: "lazy",
        src: new URL(`${folder}/${name}.html?${this.#query}`, base),
        title: this.title || `Hypot: ${embed.title}`,
        height: embed.height,
        allow: "gamepad; clipboard-write",
      });
      Object.assign(this.#frame.style, { display: "block", width: "100%", border: "0" });
      this.replaceChildren(this.#frame);
    }

    // The frame's origin is opaque inside a sandboxed host, and the query is no secret.
    #send() {
      this.#frame?.contentWindow?.postMessage(JSON.stringify({ subject: "hypot.set", query: this.#query }), "*");
    }

    #receive({ source, origin, data }) {
      if (!source || source !== this.#frame?.contentWindow || ![base.origin, "null"].includes(origin)) return;
      const { subject, ...detail } = JSON.parse(data);
      if (subject === "hypot.ready") this.#send();
      if (subject === "lti.frameResize") this.#frame.height = detail.height;
      if (subject === "hypot.change" || subject === "hypot.passed") {
        this.dispatchEvent(new CustomEvent(subject.slice("hypot.".length), { detail, bubbles: true }));
      }
    }
  }

  if (!customElements.get(tag)) customElements.define(tag, Embed);
}

define("hypot-figure", "embed");
define("hypot-exercise", "exercise");
