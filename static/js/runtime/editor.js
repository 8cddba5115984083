// CodeMirror, loaded when an editor is first used. Tab is left unbound, so that it still moves the focus on.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.string, color: "var(--y)" },
  { tag: tags.number, color: "var(--raw)" },
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--distance)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--x)", fontWeight: "600" },
]);

const theme = EditorView.theme({
  "&": { maxHeight: "26rem", color: "var(--ink)" },
  "&.cm-focused": { outline: "2px solid var(--x)", outlineOffset: "-2px" },
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  ".cm-content": { minHeight: "var(--least-height)", padding: "0.7rem 0", caretColor: "var(--ink)" },
  ".cm-line": { padding: "0 0.6rem" },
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

class Message extends WidgetType {
  constructor(text) {
    super();
    this.text = text;
  }

  toDOM() {
    return Object.assign(document.createElement("div"), { className: "problem", textContent: this.text });
  }
}

const fromOutside = Annotation.define();
const setProblem = StateEffect.define();
const problems = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setProblem))?.value ?? (change.docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

// In a shadow root CodeMirror's styles are constructed, which a Content-Security-Policy allows.
export function createEditor(host, { code, label, selection, onChange, onRun }) {
  const clamp = (at) => Math.min(at, code.length);
  const view = new EditorView({
    doc: code,
    selection: { anchor: clamp(selection[0]), head: clamp(selection[1]) },
    parent: host.attachShadow({ mode: "open" }),
    extensions: [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), indentUnit.of("    "), EditorView.lineWrapping],
      [pythonLanguage, syntaxHighlighting(colours), theme, problems],
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => (onRun(), true) }])),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions[0].annotation(fromOutside)) onChange(state.doc.toString());
      }),
    ],
  });

  // Scrolls the editor and never the page, which may be in the middle of a drag.
  const reveal = (at, margin) =>
    view.requestMeasure({
      read: () => view.lineBlockAt(Math.min(at, view.state.doc.length)).top,
      write(top) {
        const { scrollTop, clientHeight } = view.scrollDOM;
        if (top < scrollTop || top > scrollTop + clientHeight - 80 || !margin) view.scrollDOM.scrollTop = top - margin;
      },
    });
  reveal(selection[0], 0);

  return {
    focus: () => view.focus(),
    set(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: fromOutside.of(true) });
    },
    mark(problem) {
      const line = problem?.line && view.state.doc.line(Math.min(problem.line, view.state.doc.lines));
      const marks = line
        ? [
            Decoration.line({ class: "failing" }).range(line.from),
            Decoration.widget({ widget: new Message(problem.message), block: true, side: 1 }).range(line.to),
          ]
        : [];
      view.dispatch({ effects: setProblem.of(Decoration.set(marks)) });
      if (line) reveal(line.from, 120);
    },
  };
}
