// What the learner has done that Python has yet to answer. It takes effect in the order it came, however late that is.
import type { Gesture, Request, Values } from "./messages.ts";

/** Returns the values to set. It may be called again, when Python has said how an earlier gesture changed them. */
export type Change = (values: Values) => Values;

export type Input = Gesture | { kind: "change"; change: Change } | { kind: "action"; action: string };

/** What one request carries. Python takes the values first, then the gestures, and then the action. */
type Batch = Required<Pick<Request, "values" | "gestures" | "action">>;

export class Inputs {
  /** The values before any of the queued input. */
  #values: Values;
  #sent: Input[] = [];
  #unsent: Input[] = [];

  constructor(values: Values) {
    this.#values = { ...values };
  }

  get waiting(): boolean {
    return this.#unsent.length > 0;
  }

  /** While a gesture is unanswered, the values are not known for sure. */
  get hasGesture(): boolean {
    return [...this.#sent, ...this.#unsent].some(({ kind }) => kind === "drag" || kind === "key");
  }

  /** The values after all queued input, leaving out gestures, whose effect only Python knows. */
  get values(): Values {
    const values = { ...this.#values };
    for (const input of [...this.#sent, ...this.#unsent]) {
      if (input.kind === "change") Object.assign(values, input.change(values));
    }
    return values;
  }

  /** A drag holds all that it has done so far, so its latest move replaces an earlier one. */
  add(input: Input): void {
    if (input.kind === "drag") {
      this.#unsent = this.#unsent.filter((earlier) => earlier.kind !== "drag" || earlier.id !== input.id);
    }
    this.#unsent.push(input);
  }

  /** Takes as much input as one request can carry in order. Input that was sent and not answered is sent again. */
  send(): Batch {
    const all = [...this.#sent, ...this.#unsent];
    const batch: Batch = { values: { ...this.#values }, gestures: [], action: "" };
    let taken = 0;
    for (const input of all) {
      if (batch.action || (input.kind === "change" && batch.gestures.length)) break;
      if (input.kind === "change") Object.assign(batch.values, input.change(batch.values));
      else if (input.kind === "action") batch.action = input.action;
      else batch.gestures.push(input);
      taken++;
    }
    this.#sent = all.slice(0, taken);
    this.#unsent = all.slice(taken);
    return batch;
  }

  /** Gives up the gestures and the action that were last sent. What was set stays set. */
  abandon(): void {
    this.#sent = this.#sent.filter(({ kind }) => kind === "change");
  }

  /** Takes the values that Python has made of what was last sent. */
  answered(values: Values): void {
    for (const name of Object.keys(this.#values)) this.#values[name] = values[name];
    this.#sent = [];
  }
}
