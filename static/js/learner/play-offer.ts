// The offer, under a game, to play it on the functions that the learner wrote in the exercises.

import { button, type Content, element, setText, verbatim } from "../dom.ts";
import { codeOf } from "../record/code.ts";
import { exerciseName } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { tr, trNodes } from "../tr.ts";
import type { LiveMath } from "./live-math.ts";
import type { MathPanel } from "./math-panel.ts";
import { whyNot } from "./workbench.ts";

const OFFER = tr("This game can run on the functions that you wrote in the exercises.");
const NONE = tr(
  "This game calls none of the functions that pass as they stand now. Try again after the next exercise.",
);

export class PlayOffer {
  readonly #math: LiveMath;
  readonly #panel: MathPanel;
  readonly #record: LearnerRecord;
  readonly #words: HTMLElement = element("span", { ariaLive: "polite" });
  readonly #button = button("", () => void this.#toggle());
  readonly #bar: HTMLElement = element("div", { className: "playing" }, this.#words, this.#button);
  #playing: string | undefined; // the answers in use, as JSON

  constructor(math: LiveMath, panel: MathPanel, record: LearnerRecord) {
    this.#math = math;
    this.#panel = panel;
    this.#record = record;
    panel.figure.root.querySelector(".edited")?.before(this.#bar);
    this.stopped();
    this.refresh();
  }

  /** The saved work has changed. A game does not go on with code that its editor no longer holds. */
  refresh(): void {
    const answers = this.#answers();
    this.#bar.hidden = !Object.keys(answers).length;
    if (this.#playing && this.#playing !== JSON.stringify(answers)) this.#math.stop();
  }

  stopped(): void {
    this.#playing = undefined;
    this.#say([OFFER]);
  }

  #answers(): Record<string, string> {
    const answers = [...this.#record.items()].flatMap(([id, item]) => {
      const name = exerciseName(id);
      return name && (item.passed || item.claimed) ? [[name, codeOf(item) ?? ""]] : [];
    });
    return Object.fromEntries(answers.sort());
  }

  #say(words: Content[]): void {
    this.#words.replaceChildren(...words);
    setText(this.#button, this.#playing ? tr("Use the lesson's functions") : tr("Play on my functions"));
  }

  async #toggle(): Promise<void> {
    if (this.#playing) return this.#math.stop();
    const answers = this.#answers();
    const adopting = this.#math.adopt(this.#panel, answers);
    this.#say([tr("Checking your functions…")]);
    try {
      const names = await adopting;
      if (!names) return;
      if (names.length) this.#playing = JSON.stringify(answers);
      const functions = verbatim("code", names.join(", "));
      const words = trNodes("This game now runs your own {functions}.", { functions });
      this.#say(names.length ? words : [NONE]);
    } catch (error) {
      this.#say(whyNot(error));
    }
  }
}
