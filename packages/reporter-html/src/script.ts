/** The page's filters. It holds none of a skill's text, so its hash is the same in every report. */
export const SCRIPT = `
const form = document.getElementById("filters");
const all = (selector) => [...document.querySelectorAll(selector)];
const textOf = (element) => (element?.textContent ?? "").toLowerCase();
const skills = all(".skill").map((row) => ({ row, text: textOf(row.querySelector(".identity")), wasOpen: row.open }));
const findings = all(".finding").map((card) => {
  const row = card.closest(".skill");
  return { card, row, text: textOf(row?.querySelector(".identity")) + " " + textOf(card) };
});
const MOST_UNFOLDED = 25;

function filter() {
  const chosen = new FormData(form);
  const severities = chosen.getAll("severity");
  const pack = chosen.get("pack");
  const words = chosen.get("text").toLowerCase().split(/\\s+/).filter(Boolean);
  const matches = (text) => words.every((word) => text.includes(word));
  const picksFindings = pack !== "" || severities.length < form.elements.severity.length;
  const isActive = picksFindings || words.length > 0;

  for (const { card, text } of findings) {
    const isPicked = severities.includes(card.dataset.severity) && (!pack || card.dataset.pack === pack);
    card.hidden = !(isPicked && matches(text));
  }
  const shown = findings.filter(({ card }) => !card.hidden);
  const withFindings = new Set(shown.map(({ row }) => row));
  for (const { row, text, wasOpen } of skills) {
    row.hidden = !withFindings.has(row) && (picksFindings || !matches(text));
    row.open = isActive ? withFindings.has(row) && withFindings.size <= MOST_UNFOLDED : wasOpen;
  }
  const rows = skills.filter(({ row }) => !row.hidden).length;
  const ofSkills = skills.length > 0 ? " and " + rows + " of " + skills.length + " skills" : "";
  const status = "Showing " + shown.length + " of " + findings.length + " findings" + ofSkills + ".";
  document.getElementById("shown").textContent = isActive ? status : "";
}

function showOnly(text) {
  for (const box of form.elements.severity) box.checked = true;
  form.elements.pack.value = "";
  form.elements.text.value = text;
  filter();
}

if (form) {
  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => showOnly(""));
  document.addEventListener("click", ({ target }) => {
    const rule = target.closest("[data-rule]")?.dataset.rule;
    if (rule) {
      showOnly(rule);
      form.parentElement.scrollIntoView();
      form.elements.text.focus();
    }
    const linked = document.getElementById(target.closest("a")?.hash.slice(1));
    if (linked?.hidden) showOnly("");
    if (linked) linked.open = true;
  });
}
`;
