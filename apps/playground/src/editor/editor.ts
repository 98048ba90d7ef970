import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import {
  closeHoverTooltips,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import { visibleLine, type Finding, type Range } from "@skillcheck/core";
import type { Workspace } from "../files/workspace.js";
import { markdownHighlighting } from "./highlighting.js";
import { offsetsOf } from "./positions.js";
import { changesStoredText, changeTo, editable, keepingFormOf, storedTextOf } from "./stored-text.js";
import { theme } from "./theme.js";

interface EditorEvents {
  /** Gets the file's whole text, as it is to be stored. */
  onType(text: string): void;
  onFix(finding: Finding): void;
}

const notTyped = Annotation.define<true>();

/** Format characters hide or reorder text. The joiners stay, since emoji and many scripts need them. */
const HIDING = /[^\P{Cf}\u200C\u200D]/u;

function spelt(code: number): HTMLElement {
  const textContent = `\\u{${code.toString(16)}}`;
  return Object.assign(document.createElement("span"), { className: "cm-specialChar", textContent });
}

/** The key or the event still has its usual effect. */
function closeMessage(view: EditorView): boolean {
  view.dispatch({ effects: closeHoverTooltips });
  return false;
}

/** Shows one file of a workspace at a time. Each file keeps its own cursor and undo history. */
export class Editor {
  readonly element = Object.assign(document.createElement("div"), { className: "editor" });
  readonly #events: EditorEvents;
  readonly #view: EditorView;
  readonly #states = new WeakMap<Workspace, Map<string, EditorState>>();
  #shown: { readonly workspace: Workspace; readonly file: string } | undefined;

  constructor(events: EditorEvents) {
    this.#events = events;
    // In a shadow root CodeMirror needs no inline style sheet, which the page's policy forbids.
    const root = this.element.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root });
  }

  show(workspace: Workspace, file: string, stored: string): void {
    const view = this.#view;
    if (this.#shown?.workspace !== workspace || this.#shown.file !== file) {
      if (this.#shown) this.#statesOf(this.#shown.workspace).set(this.#shown.file, view.state);
      view.setState(this.#statesOf(workspace).get(file) ?? this.#stateFor(file, stored));
      view.dispatch({ scrollIntoView: true });
      this.#shown = { workspace, file };
    }
    if (stored === storedTextOf(view.state)) return;
    view.dispatch(changeTo(stored, view.state), { annotations: [notTyped.of(true), isolateHistory.of("full")] });
  }

  mark(findings: readonly Finding[]): void {
    const { state } = this.#view;
    const diagnostics = findings.map((finding): Diagnostic => ({
      ...offsetsOf(state.doc, finding),
      severity: finding.severity === "suggestion" ? "info" : finding.severity,
      source: finding.rule,
      message: `${visibleLine(finding.message)}\n${visibleLine(finding.help)}`,
      actions: finding.fix ? [{ name: fixLabel(finding.fix), apply: () => this.#events.onFix(finding) }] : [],
    }));
    this.#view.dispatch(setDiagnostics(state, diagnostics));
  }

  select(range: Range): void {
    const { from, to } = offsetsOf(this.#view.state.doc, range);
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: to, head: from } });
    this.scrollTo(range);
  }

  scrollTo(range: Range): void {
    const { from } = offsetsOf(this.#view.state.doc, range);
    this.#view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
  }

  #statesOf(workspace: Workspace): Map<string, EditorState> {
    const states = this.#states.get(workspace) ?? new Map<string, EditorState>();
    this.#states.set(workspace, states);
    return states;
  }

  #stateFor(file: string, stored: string): EditorState {
    return EditorState.create({
      doc: editable(stored),
      extensions: [
        lintGutter(),
        lineNumbers(),
        history(),
        keepingFormOf(stored),
        highlightActiveLine(),
        highlightSpecialChars({ addSpecialChars: HIDING, render: spelt }),
        placeholder("Type or paste here, or drop a folder or an archive."),
        keymap.of([
          { key: "Escape", run: closeMessage },
          // Tab then leaves the editor, instead of moving to a button in the message.
          { key: "Tab", run: closeMessage, shift: closeMessage },
          { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        EditorView.focusChangeEffect.of((_, isFocused) => (isFocused ? null : closeHoverTooltips)),
        /\.(?:md|markdown)$/i.test(file) ? markdownHighlighting : [],
        theme,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": `Text of ${visibleLine(file)}` }),
        EditorView.updateListener.of((update) => this.#onUpdate(update)),
      ],
    });
  }

  #onUpdate({ transactions, startState, state }: ViewUpdate): void {
    if (!changesStoredText(startState, state) || transactions.some((each) => each.annotation(notTyped))) return;
    this.#events.onType(storedTextOf(state));
  }
}

export function fixLabel({ title, safety }: NonNullable<Finding["fix"]>): string {
  return visibleLine(title) + (safety === "safe" ? "" : " (unsafe)");
}
