/** Hides the findings, capabilities and skills that the filter does not pick. */
export const FILTERING = `
const MOST_UNFOLDED = 25;
const unfoldForFilter = unfolder();

function entriesOf(selector, ownTextOf) {
  return all(selector).map((element) => {
    const row = element.closest(".skill");
    const own = ownTextOf(element);
    return { element, row, own, text: textOf(row?.querySelector(".identity")) + " " + own };
  });
}
const findings = entriesOf("#results .finding", textOf);
const capabilities = entriesOf("#results .capabilities tbody tr", ({ cells }) => textOf(cells[0]) + " " + textOf(cells[1]));

const plugins = entriesOf("#plugins .panel", (panel) => textOf(panel.querySelector("h3")));
const panelsWithFindings = new Set(findings.map(({ element }) => element.closest(".panel")).filter(Boolean));

function statusOf(counts) {
  const parts = counts
    .filter(([, whole]) => whole.length > 0)
    .map(([shown, whole, noun]) => shown.length.toLocaleString("en") + " of " + whole.length.toLocaleString("en") + " " + noun);
  return parts.length > 0 ? "Showing " + new Intl.ListFormat("en-GB").format(parts) + "." : "";
}

function filter() {
  const chosen = new FormData(form);
  const severities = chosen.getAll("severity");
  const packOrRule = chosen.get("rule");
  const words = chosen.get("text").toLowerCase().split(/\\s+/).filter(Boolean);
  const matches = ({ text }) => words.every((word) => text.includes(word));
  const picksFindings = packOrRule !== "" || severities.length < form.elements.severity.length;
  const isActive = picksFindings || words.length > 0;

  for (const finding of findings) {
    const { severity, rule } = finding.element.dataset;
    const isOfRule = packOrRule === "" || rule === packOrRule || rule.startsWith(packOrRule + "/");
    finding.element.hidden = !(severities.includes(severity) && isOfRule && matches(finding));
  }
  const shown = findings.filter(({ element }) => !element.hidden);

  // A table of capabilities is narrowed only where some of them are sought, and is otherwise left whole.
  const sought = capabilities.filter((each) => !picksFindings && matches(each) && words.some((word) => each.own.includes(word)));
  const narrowed = new Set(sought.map(({ element }) => element.parentElement));
  for (const { element } of capabilities) element.hidden = narrowed.has(element.parentElement);
  for (const { element } of sought) element.hidden = false;

  const hits = [...shown, ...sought];
  const withHits = new Set(hits.map(({ row }) => row));
  for (const skill of skills) skill.row.hidden = !withHits.has(skill.row) && (picksFindings || !matches(skill));
  const around = new Set(hits.flatMap(({ element, row }) => [row, element.closest("details")]).filter(Boolean));
  for (const panel of panelsWithFindings) panel.hidden = !around.has(panel);
  for (const plugin of plugins) plugin.element.hidden = !around.has(plugin.element) && (picksFindings || !matches(plugin));
  unfoldForFilter(isActive && withHits.size <= MOST_UNFOLDED ? around : []);
  arrange();

  const status = statusOf([
    [shown, findings, "findings"],
    [skills.filter(({ row }) => !row.hidden), skills, "skills"],
    [plugins.filter(({ element }) => !element.hidden), plugins, "plugins"],
  ]);
  const matching = sought.length === 0 ? "" : " Matches among the capabilities: " + sought.length.toLocaleString("en") + ".";
  document.getElementById("shown").textContent = isActive ? (status + matching).trim() : "";
}

function setFilter({ severity, rule = "", text = "" }) {
  for (const box of form.elements.severity) box.checked = !severity || box.value === severity;
  form.elements.rule.value = rule;
  form.elements.text.value = text;
  filter();
}

if (form) form.hidden = false;
form?.addEventListener("input", filter);
form?.addEventListener("submit", (event) => event.preventDefault());
form?.addEventListener("reset", () => setFilter({}));
`;
