import type { Severity } from "@skillcheck/core";
import picocolors from "picocolors";

export interface TerminalOptions {
  readonly color?: boolean;
  /** The columns that a source line may take up. */
  readonly width?: number;
  /** Shows every finding in full, and every row of a table, where they would be folded. */
  readonly unfold?: boolean;
}

export type Style = ReturnType<typeof picocolors.createColors> & Record<Severity, (text: string) => string>;

export function styleOf({ color = false }: TerminalOptions): Style {
  const colors = picocolors.createColors(color);
  return {
    ...colors,
    error: (text) => colors.bold(colors.red(text)),
    warning: (text) => colors.bold(colors.yellow(text)),
    suggestion: (text) => colors.bold(colors.cyan(text)),
  };
}
