// The offer, under a game, to play it on the functions that the learner wrote in the exercises.

import { button, type Content, element, find, setText, verbatim } from "../dom.ts";
import { codeOf } from "../record/code.ts";
import { exerciseName, same } from "../record/item.ts";
import type { LearnerRecord } from "../record/record.ts";
import { tr, trNodes } from "../tr.ts";
import type { LiveMath } from "./live-math.ts";
import type { MathPanel } from "./math-panel.ts";
import { whyNot } from "./workbench.ts";

const OFFER = tr("This game can run on the functions that you wrote in the exercises.");
const NONE = tr(
  "This game calls none of the functions that pass as they stand now. Try again after the next exercise.",
);

/** The code of each passed exercise, by its name. */
function answersIn(record: LearnerRecord): Record<string, string> {
  const answers = [...record.items()].flatMap(([id, item]) => {
    const name = exerciseName(id);
    return name && (item.passed || item.claimed) ? [[name, codeOf(item) ?? ""]] : [];
  });
  return Object.fromEntries(answers.sort());
}

export function offerPlay(math: LiveMath, panel: MathPanel, record: LearnerRecord): void {
  const words = element("span", { ariaLive: "polite" });
  const toggle = button("", () => (playing ? math.stop() : play().catch((error) => say(whyNot(error)))));
  const bar = element("div", { className: "playing" }, words, toggle);
  let playing: Record<string, string> | undefined; // the answers in use

  function say(content: Content[], answers?: typeof playing): void {
    playing = answers;
    words.replaceChildren(...content);
    setText(toggle, playing ? tr("Use the lesson's functions") : tr("Play on my functions"));
  }

  async function play(): Promise<void> {
    const answers = answersIn(record);
    const adopting = math.adopt(panel, answers);
    say([tr("Checking your functions…")]);
    const names = await adopting;
    if (!names) return;
    const functions = verbatim("code", names.join(", "));
    if (names.length) say(trNodes("This game now runs your own {functions}.", { functions }), answers);
    else say([NONE]);
  }

  /** A game does not go on with code that its editor no longer holds. */
  function followRecord(): void {
    const answers = answersIn(record);
    bar.hidden = !Object.keys(answers).length;
    if (playing && !same(playing, answers)) math.stop();
  }

  find(panel.figure.root, ".edited").before(bar);
  math.onStop.push(() => say([OFFER]));
  record.onChange(followRecord);
  say([OFFER]);
  followRecord();
}
