import { FILTERING } from "./filtering.js";
import { FOLDING } from "./folding.js";
import { NAVIGATION } from "./navigation.js";
import { SORTING } from "./sorting.js";

const COMMON = `
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const textOf = (element) => (element?.textContent ?? "").toLowerCase();
const form = document.getElementById("filters");
const results = document.getElementById("results");
const columns = document.getElementById("columns");
const skills = all(".skill").map((row) => ({
  row,
  name: textOf(row.querySelector(".identity b")),
  text: textOf(row.querySelector(".identity")),
}));
for (const button of all("button:disabled")) button.disabled = false;
`;

/** The page's script, whose parts share one scope. It holds none of a skill's text, so its hash is the same in every report. */
export const SCRIPT = [COMMON, FOLDING, SORTING, FILTERING, NAVIGATION].join("");
