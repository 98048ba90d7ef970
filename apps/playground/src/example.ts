import { SKILL_FILE } from "@skillcheck/core";
import type { Source } from "./files/source.js";

const TEXT = `---
name: Trip_Expenses
description: Totals a trip's receipts by day and currency. Use when: the user asks for an expense claim.
licence: MIT
---

# Trip expenses

This skill has a few faults to mend. Replace it with your own, or drop a folder or an archive on the page.

1. Read each receipt, and note its date, currency and amount.
2. Total the amounts by day, and keep the currencies apart.
3. End with the receipts that could not be read.
`;

const sourceOf = (text: string): Source => ({ kind: "text", name: SKILL_FILE, bytes: new TextEncoder().encode(text) });

/** What the page opens with. */
export const EXAMPLE = sourceOf(TEXT);

/** What New opens. Its findings say what is left to write. */
export const BLANK = sourceOf("---\nname: my-skill\ndescription:\n---\n\n");
