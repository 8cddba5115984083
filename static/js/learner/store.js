// The learner's code and progress, in localStorage and in an exported file. docs/exercises.md has the format.
// Each item has a key of its own, so two tabs that work on different items never overwrite each other.
const VERSION = 1;
const FIELDS = {
  code: (value) => typeof value === "string",
  passed: (value) => typeof value === "boolean",
  hints: (value) => Number.isInteger(value) && value >= 0,
};
const EXPORT = "Export your work to keep it.";
const NOTES = {
  blocked: `This browser does not let the page save, so your code will be gone when you leave. ${EXPORT}`,
  full: `The browser's storage is full, so your latest changes are not saved. ${EXPORT}`,
  damaged: "Some of your saved work was damaged and could not be read. The damaged copy is kept, and goes into an export.",
  newer: `Some of your work was saved by a newer version of this lesson, and is left as it is. ${EXPORT}`,
};

const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isItem = (item) => isRecord(item) && Object.entries(FIELDS).every(([name, fits]) => !(name in item) || fits(item[name]));
const fieldsOf = (item) => Object.fromEntries(Object.entries(item).filter(([name]) => Object.hasOwn(FIELDS, name)));

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Store {
  #unsaved = new Map(); // what storage would not take
  #watchers = new Map();

  // In a course, `learner` keeps apart the people who share a computer.
  constructor(learner, onNote) {
    this.prefix = learner ? `hypot@${encodeURIComponent(learner)}/` : "hypot/";
    this.note = (kind) => {
      if (kind === this.noted) return;
      this.noted = kind;
      onNote(NOTES[kind] ?? "");
    };
    window.addEventListener("storage", ({ key, newValue }) => {
      // Storage that was cleared leaves the editors as they are.
      const name = key?.startsWith(this.prefix) && newValue !== null && key.slice(this.prefix.length);
      if (name && this.#read(name)) this.#watchers.get(name)?.(this.get(name));
    });
  }

  // The stored item, or nothing if there is none that can be used.
  #read(name) {
    try {
      const text = localStorage.getItem(this.prefix + name);
      const item = parse(text);
      if (item?.version === VERSION && isItem(item)) return fieldsOf(item);
      if (text !== null) this.note(item?.version > VERSION ? "newer" : "damaged");
    } catch {
      this.note("blocked");
    }
    return undefined;
  }

  get(name) {
    return { ...this.#read(name), ...this.#unsaved.get(name) };
  }

  watch(name, watcher) {
    this.#watchers.set(name, watcher);
    watcher(this.get(name));
  }

  // A field that is set to undefined is removed.
  update(name, fields) {
    this.#unsaved.set(name, { ...this.#unsaved.get(name), ...fields });
    const key = this.prefix + name;
    try {
      const before = localStorage.getItem(key);
      if (parse(before)?.version > VERSION) return this.note("newer");
      if (before !== null && !this.#read(name)) localStorage.setItem(`${key}/damaged`, before);
      localStorage.setItem(key, JSON.stringify({ version: VERSION, ...this.get(name) }));
      this.#unsaved.delete(name);
      if (this.noted === "full" && !this.#unsaved.size) this.note("");
    } catch (error) {
      this.note(error.name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  // Everything, also what other pages of the site have saved.
  export() {
    const [items, unreadable] = [{}, {}];
    let stored = [];
    try {
      stored = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    } catch {
      // blocked: all that there is, is unsaved
    }
    for (const name of stored.map((key) => key.slice(this.prefix.length))) {
      const item = !name.endsWith("/damaged") && this.#read(name);
      if (item) items[name] = item;
      else unreadable[name] = localStorage.getItem(this.prefix + name);
    }
    for (const name of this.#unsaved.keys()) items[name] = this.get(name);
    return JSON.stringify({ format: "hypot", version: VERSION, items, unreadable }, null, 2);
  }

  // Takes a whole file or none of it. A pass is never taken away. Returns how many items, and a way to undo it.
  import(text) {
    const file = parse(text.replace(/^\ufeff/, ""));
    if (file?.format !== "hypot") throw new Error("This is not a file that the lesson exported.");
    if (file.version > VERSION) throw new Error("This file comes from a newer version of the lesson.");
    const items = isRecord(file.items) && Object.entries(file.items);
    if (file.version !== VERSION || !items || !items.every(([name, item]) => /^[a-z-]{1,40}$/.test(name) && isItem(item))) {
      throw new Error("This file is damaged.");
    }
    const put = (name, item) => (this.update(name, item), this.#watchers.get(name)?.(this.get(name)));
    const before = items.map(([name]) => [name, { code: undefined, passed: undefined, hints: undefined, ...this.get(name) }]);
    for (const [name, item] of items) put(name, { ...fieldsOf(item), passed: item.passed || this.get(name).passed });
    return { count: items.length, undo: () => before.forEach(([name, item]) => put(name, item)) };
  }
}
