// Runs the figures on the learner's edited math. All panels of a math module edit one copy of it, and Run gives that to
// each figure that calls a changed function.

import { button, find, textOf } from "../dom.ts";
import type { Figure } from "../figure/figure.ts";
import type { Frame, Request } from "../figure/messages.ts";
import { isolateVectors } from "../figure/typeset.ts";
import { codeOf } from "../record/code.ts";
import type { LearnerRecord } from "../record/record.ts";
import { tr, trN } from "../tr.ts";
import { connect } from "./connection.ts";
import { earlierCodeFold } from "./earlier.ts";
import { MathPanel } from "./math-panel.ts";
import type { Loaded, Maths } from "./messages.ts";
import { offerPlay } from "./play-offer.ts";
import { Runner } from "./runner.ts";
import { problemNodes, problemText, report } from "./words.ts";
import { whyNot } from "./workbench.ts";

const VECTORS = "hypot.vectors";
const BACK = tr("The figures are back on the lesson's math until you press Run.");

interface Run {
  maths: Maths;
  from: MathPanel;
  summary: string;
}

function summarize(here: boolean, count: number): string {
  if (!here) return tr("That ran, but changed nothing that this figure calls.");
  if (count === 1) return tr("This figure now runs your code.");
  return trN(
    ["This figure now runs your code, as does {count} other.", "This figure now runs your code, as do {count} others."],
    count - 1,
  );
}

/** The name of the module that a figure shows under “The math it runs”. */
const moduleOf = (figure: Figure) => find(figure.root, "[data-calls]").dataset.module ?? VECTORS;

export function setUpMath(figures: Figure[], record: LearnerRecord): void {
  for (const module of new Set(figures.map(moduleOf))) {
    const sharing = figures.filter((figure) => moduleOf(figure) === module);
    const math = new LiveMath(sharing, record);
    for (const panel of math.panels) if (panel.figure.root.dataset.keys) offerPlay(math, panel, record);
  }
}

export class LiveMath {
  readonly runner: Runner = new Runner(connect);
  readonly panels: MathPanel[];
  /** Each is called when the figures go back to the lesson's math. */
  readonly onStop: (() => void)[] = [];
  readonly #record: LearnerRecord;
  readonly #module: string;
  /** The record's item for the edited code. */
  readonly #id: string;
  readonly #original: string;
  #code: string | undefined;
  #run: Run | undefined;

  /** `figures` are all those of one math module. */
  constructor(figures: Figure[], record: LearnerRecord) {
    this.#record = record;
    this.#module = moduleOf(figures[0]);
    this.#id = this.#module === VECTORS ? "math" : `math-${this.#module}`;
    const template = find<HTMLTemplateElement>(document, `[data-math-source="${this.#module}"]`);
    this.#original = template.content.textContent ?? "";
    this.panels = figures.map((figure) => new MathPanel(figure, this));
    // Keep the worker while a game is running, since a new one could not restore its state.
    this.runner.needed = () => figures.some(({ edited, visible, root }) => edited && visible && root.dataset.keys);
    for (const { figure, bench } of this.panels) {
      const fold = earlierCodeFold(record, this.#id, this.#original, () => bench.focus(0));
      find(figure.root, "[data-calls] .saving").after(fold);
    }
    record.watch(this.#id, (item) => {
      const code = codeOf(item) ?? this.#original;
      if (code === this.#code) return;
      this.#cancel(); // the figures may not go on with code that an import or another tab has replaced
      this.#show(code);
      for (const panel of code === this.#original ? [] : this.panels) {
        panel.showEditor();
        panel.bench.say("", [tr("This is your saved code. It does not run until you press Run.")], "");
      }
    });
  }

  edit(code: string): void {
    this.#show(code);
    this.#record.typed(this.#id, code === this.#original ? undefined : code);
  }

  stop(): void {
    this.#run = undefined;
    for (const panel of this.panels) panel.release();
    for (const stopped of this.onStop) stopped();
  }

  reset(from: MathPanel): void {
    const code = this.#code ?? this.#original;
    this.#cancel();
    if (code === this.#original) return; // an Undo that is on offer stays
    this.#show(this.#original);
    this.#record.replaceCode(this.#id, undefined);
    const undo = () => {
      this.#show(code);
      this.#record.replaceCode(this.#id, code);
      from.showEditor();
      from.offerUndo(tr("Your code is back. Press Run, under “The math it runs”, to use it."));
    };
    from.offerUndo(tr("The lesson's own math is back."), button(tr("Undo"), undo));
  }

  async run(from: MathPanel, code: string, current: () => boolean): Promise<void> {
    const { run, reply } = await this.#load(from, { code }, current);
    if (!current()) return;
    if (!reply) return from.bench.say("");
    from.bench.print(reply.printed);
    if (reply.problem) {
      void from.bench.mark(reply.problem, code);
      return from.bench.say("failed", [...report(reply.problem), BACK]);
    }
    const using = this.panels.filter((panel) => this.#applyTo(run, panel, reply).length);
    for (const panel of using) panel.showEditor();
    if (code !== this.#original) for (const panel of this.panels) panel.offerUndo();
    run.summary = summarize(using.includes(from), using.length);
    from.bench.say("passed", [run.summary]);
  }

  /** Runs one figure on passed answers. Resolves to the names of those that it calls. */
  async adopt(panel: MathPanel, answers: Record<string, string>): Promise<string[] | undefined> {
    const { run, reply } = await this.#load(panel, { answers }, () => true);
    return reply && this.#applyTo(run, panel, reply);
  }

  /** `reply` is undefined if something else has been run or reset meanwhile. */
  async #load(from: MathPanel, maths: Maths, wanted: () => boolean): Promise<{ run: Run; reply?: Loaded }> {
    this.stop();
    const run = { maths, from, summary: "" };
    this.#run = run;
    const reply = await this.runner.ask("math", { ...maths, module: this.#module }, wanted);
    return { run, reply: this.#run === run ? reply : undefined };
  }

  #applyTo(run: Run, panel: MathPanel, loaded: Loaded): string[] {
    const names = panel.calls.flatMap((name) => loaded.names[name] ?? []);
    const from = "code" in run.maths ? "editor" : "exercises";
    if (names.length) panel.use((request) => this.#frame(run, panel, request), names, from);
    return names;
  }

  #cancel(): void {
    for (const { bench } of this.panels) bench.cancel();
    this.stop();
  }

  #show(code: string): void {
    this.#code = code;
    for (const panel of this.panels) {
      panel.bench.code = code;
      panel.offerUndo(); // withdraws any Undo, which would erase the new code
    }
  }

  #giveUp(run: Run, panel: MathPanel, why: string): undefined {
    if (this.#run !== run) return;
    this.stop();
    panel.tell(`${why} ${BACK}`);
    for (const { bench } of new Set([panel, run.from])) bench.say("failed", [`${why} ${BACK}`]);
  }

  async #frame(run: Run, panel: MathPanel, request: Request): Promise<Frame | undefined> {
    const current = () => this.#run === run;
    const reply = await this.runner
      .ask("frame", { ...run.maths, module: this.#module, request }, current)
      .catch((error) => this.#giveUp(run, panel, textOf(whyNot(error))));
    if (!reply || !current()) return undefined;
    const { frame, problem, endless, oddity, printed } = reply;
    if (problem && endless) return this.#giveUp(run, panel, problemText(problem));
    panel.tell(...(problem ? problemNodes(problem) : [isolateVectors(oddity)]));
    if (printed) panel.bench.print(printed);
    if ("code" in run.maths && JSON.stringify(problem) !== JSON.stringify(panel.problem)) {
      panel.problem = problem;
      void panel.bench.mark(problem, run.maths.code);
      if (problem) panel.bench.say("failed", report(problem));
      else panel.bench.say("passed", panel === run.from ? [run.summary] : []);
    }
    return frame;
  }
}
