import { invertedEffects } from "@codemirror/commands";
import { StateEffect, StateField, type EditorState, type Extension, type TransactionSpec } from "@codemirror/state";
import { changeBetween } from "./positions.js";

// The editor holds a file as rules see it: without its BOM, and with `\n` line ends. The rest is kept beside the text.

interface Form {
  readonly bom: string;
  /** The end of each line but the last. */
  readonly ends: readonly string[];
  /** What a new line ends with. It outlasts the deletion of every line. */
  readonly usual: string;
}

const BOM = "\uFEFF";
const LINE_END = /\r\n?|\n/g;

function formOf(stored: string): Form {
  const ends = stored.match(LINE_END) ?? [];
  const isMostlyCrlf = ends.filter((end) => end === "\r\n").length * 2 > ends.length;
  return { bom: stored.startsWith(BOM) ? BOM : "", ends, usual: isMostlyCrlf ? "\r\n" : "\n" };
}

const setForm = StateEffect.define<Form>();

const form = StateField.define<Form>({
  create: () => formOf(""),
  update(before, { effects, changes, startState: { doc } }) {
    // Where several edits are undone as one, the form from before the first comes last.
    const given = effects.findLast((effect) => effect.is(setForm));
    if (given) return given.value;
    let { ends } = before;
    changes.iterChanges((from, to, _from, _to, inserted) => {
      const [first, last] = [doc.lineAt(from).number, doc.lineAt(to).number];
      if (first === last && inserted.lines === 1) return;
      const start = first - 1 + ends.length - before.ends.length;
      const added = Array.from({ length: inserted.lines - 1 }, () => before.usual);
      ends = [...ends.slice(0, start), ...added, ...ends.slice(start + last - first)];
    });
    return ends === before.ends ? before : { ...before, ends };
  },
});

export const editable = (stored: string): string => stored.replace(/^\uFEFF/, "").replace(LINE_END, "\n");

/** Keeps a file's BOM and each line's own end, through undo and redo too. */
export function keepingFormOf(stored: string): Extension {
  return [
    form.init(() => formOf(stored)),
    invertedEffects.of(({ startState, state }) =>
      startState.field(form) === state.field(form) ? [] : [setForm.of(startState.field(form))],
    ),
  ];
}

export function storedTextOf(state: EditorState): string {
  const { bom, ends } = state.field(form);
  const lines = state.doc.toJSON();
  return bom + lines.map((line, index) => line + (ends[index] ?? "")).join("");
}

export function changeTo(stored: string, { doc }: EditorState): TransactionSpec {
  return { changes: changeBetween(doc.toString(), editable(stored)), effects: setForm.of(formOf(stored)) };
}

export const changesStoredText = (before: EditorState, after: EditorState): boolean =>
  before.doc !== after.doc || before.field(form) !== after.field(form);
