/** Brings into view what a search, a link or the keyboard leads to. */
export const NAVIGATION = `
const GAP = 8;

/** The filter and the columns' headings stick to the top, where they would cover what is scrolled there. */
function uncover(element) {
  const isBelow = (bar) => bar?.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING;
  const bottoms = [form, columns].filter(isBelow).map((bar) => bar.getBoundingClientRect().bottom);
  const covered = Math.max(...bottoms) - element.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, -covered - GAP);
}

function rewind() {
  if (results.getBoundingClientRect().top < 0) results.scrollIntoView();
}

function showLinked(hash) {
  const row = document.getElementById(hash.slice(1));
  if (!row?.matches(".skill")) return;
  if (row.hidden) setFilter({});
  row.open = true;
  row.scrollIntoView();
  uncover(row);
}

if (form) new ResizeObserver(() => results.style.setProperty("--filters", form.offsetHeight + "px")).observe(form);
form?.addEventListener("input", rewind);
form?.addEventListener("reset", rewind);
columns?.addEventListener("click", () => {
  const first = all(".skill:not([hidden])")[0];
  if (first) uncover(first);
});
document.addEventListener("focusin", ({ target }) => {
  if (target.matches(":focus-visible")) uncover(target);
});
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  if (link) showLinked(link.hash);
  const wanted = target.closest("[data-filter]")?.dataset.filter;
  if (!wanted) return;
  const fields = Object.fromEntries(new URLSearchParams(wanted));
  setFilter(fields);
  results.scrollIntoView();
  form.elements[fields.rule ? "rule" : "text"].focus();
});
addEventListener("hashchange", () => showLinked(location.hash));
addEventListener("load", () => showLinked(location.hash));
`;
