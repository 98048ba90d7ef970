import { EditorView } from "@codemirror/view";

const tint = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const severities = Object.entries({ error: "error", warning: "warning", info: "suggestion" }).flatMap(
  ([level, colour]): [string, Record<string, string>][] => [
    [
      `.cm-lintRange-${level}`,
      {
        background: tint(colour, 10),
        textDecoration: `underline wavy var(--${colour}) 1px`,
        textUnderlineOffset: "3px",
      },
    ],
    [`.cm-lint-marker-${level}`, { content: "normal", background: `var(--${colour})` }],
    [`.cm-diagnostic-${level}`, { borderLeft: `3px solid var(--${colour})` }],
  ],
);

/** Every colour is one of the page's, so the editor follows it from light to dark. */
export const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--editor-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.6" },
  ".cm-content": { padding: "0.6rem 0", caretColor: "var(--text)" },
  ".cm-line": { padding: "0 0.75rem 0 0.5rem" },
  ".cm-gutters": { border: "none", background: "var(--sunk)", color: "var(--muted)" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("text", 4) },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-specialChar": { color: "var(--error)" },
  ".cm-lint-marker": { width: "0.55em", height: "0.55em", margin: "0.52em auto 0", borderRadius: "50%" },
  ".cm-tooltip": {
    maxWidth: "min(32rem, 90vw)",
    border: "1px solid var(--line)",
    background: "var(--card)",
    boxShadow: "0 4px 16px #0003",
    font: "0.875rem/1.45 system-ui, sans-serif",
  },
  ".cm-diagnostic": { padding: "0.5rem 0.75rem" },
  ".cm-diagnosticText": { display: "block" },
  ".cm-diagnosticAction": { margin: "0.35rem 0", background: "var(--suggestion)", color: "var(--card)" },
  ".cm-diagnosticSource": { color: "var(--muted)", fontFamily: "var(--mono)", fontSize: "0.75rem", opacity: "1" },
  ...Object.fromEntries(severities),
});
