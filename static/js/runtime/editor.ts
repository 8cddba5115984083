// CodeMirror, loaded when an editor is first used. Tab indents, except straight after Escape.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, countColumn, EditorState, type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

const MOST_HANG = 16; // columns

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--y)" },
  { tag: tags.number, color: "var(--raw)" },
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--distance)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--x)", fontWeight: "600" },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "26rem", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" }, // the gutter would cover it, so the page draws it round the host
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  ".cm-content": { minHeight: "var(--least-height)", padding: "0.7rem 0", caretColor: "var(--ink)" },
  // A line that wraps goes on under its own indent.
  ".cm-line": { padding: "0 0.6rem 0 calc(0.6rem + var(--hang, 2ch))", textIndent: "calc(-1 * var(--hang, 2ch))" },
  ".cm-gutters": { border: "0", background: "var(--stage)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.2rem", padding: "0 0.2rem 0 0" },
  ".failing": { background: "var(--well)" },
  ".problem": {
    padding: "0.2rem 0.6rem 0.3rem", // a margin would put the line numbers out of step
    borderLeft: "3px solid var(--wrong)",
    color: "var(--wrong)",
    font: "600 0.82rem / 1.4 var(--sans)",
    whiteSpace: "normal",
  },
});

interface Problem {
  line: number | null;
  message: string;
  /** The message is Python's own, and not in the page's language. */
  english: boolean;
}

class Message extends WidgetType {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super();
    this.problem = problem;
  }

  toDOM() {
    const { message, english } = this.problem;
    const language = english ? { lang: "en", dir: "ltr" } : { dir: document.dir };
    return Object.assign(document.createElement("div"), { className: "problem", textContent: message }, language);
  }
}

const fromOutside = Annotation.define<boolean>();
const setProblem = StateEffect.define<DecorationSet>();
const problems = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setProblem))?.value ?? (change.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

const hanging = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const indent = Math.min(countColumn(text, tabSize, text.search(/\S|$/)), MOST_HANG);
    if (indent) marks.push(Decoration.line({ attributes: { style: `--hang: ${indent + 2}ch` } }).range(from));
  }
  return Decoration.set(marks);
});

/** CodeMirror's own way out lasts two seconds, which is too short for some hands. This one waits. */
function tabbing(): Extension {
  let leaving = false;
  return Prec.highest(
    EditorView.domEventHandlers({
      blur() {
        leaving = false;
      },
      keydown({ key, shiftKey, ctrlKey, altKey, metaKey }, view) {
        if (key !== "Tab" && key !== "Shift") leaving = key === "Escape";
        if (key !== "Tab" || leaving || ctrlKey || altKey || metaKey) return false;
        return (shiftKey ? indentLess : indentMore)(view);
      },
    }),
  );
}

/** Brings a line to the top by scrolling the editor and never the page, which may be in the middle of a drag. */
const revealing = EditorView.scrollHandler.of((view, { head }, { y, yMargin }) => {
  if (y !== "start") return false;
  const { top } = view.lineBlockAt(head);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || top > scrollTop + clientHeight - 80 || !yMargin) view.scrollDOM.scrollTop = top - yMargin;
  return true;
});

interface Options {
  code: string;
  label: string;
  description: string;
  /** This file is the same for every language, so the page gives it CodeMirror's words. */
  phrases: Record<string, string>;
  selection: [number, number];
  onChange(code: string): void;
  onRun(): void;
}

export interface Editor {
  focus(at?: number): void;
  set(code: string): void;
  mark(problem?: Problem): void;
}

// In a shadow root CodeMirror's styles are constructed, which a Content-Security-Policy allows.
export function createEditor(host: HTMLElement, options: Options): Editor {
  const { code, label, description, phrases, selection, onChange, onRun } = options;
  const run = () => {
    onRun();
    return true;
  };
  const clamp = (at: number) => Math.min(at, code.length);
  const view = new EditorView({
    doc: code,
    selection: { anchor: clamp(selection[0]), head: clamp(selection[1]) },
    parent: host.attachShadow({ mode: "open" }),
    extensions: [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), EditorView.lineWrapping],
      [pythonLanguage, syntaxHighlighting(colours), theme, problems, hanging, highlightSpecialChars(), tabbing()],
      revealing,
      EditorState.phrases.of(phrases),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-description": description, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0]?.annotation(fromOutside)) onChange(state.doc.toString());
      }),
    ],
  });

  const reveal = (at: number, yMargin: number) =>
    view.dispatch({ effects: EditorView.scrollIntoView(Math.min(at, view.state.doc.length), { y: "start", yMargin }) });
  reveal(selection[0], 0);

  return {
    focus(at) {
      view.focus();
      if (at === undefined) return;
      view.dispatch({ selection: { anchor: at } });
      reveal(at, 0);
    },
    set(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: fromOutside.of(true) });
    },
    mark(problem) {
      const { doc } = view.state;
      const marks = [];
      if (problem?.line) {
        const { from, to } = doc.line(Math.min(problem.line, doc.lines));
        marks.push(Decoration.line({ class: "failing" }).range(from));
        marks.push(Decoration.widget({ widget: new Message(problem), block: true, side: 1 }).range(to));
      }
      view.dispatch({ effects: setProblem.of(Decoration.set(marks)) });
      if (marks.length) reveal(marks[0].from, 120);
    },
  };
}
