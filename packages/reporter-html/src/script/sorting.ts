/** Orders the skills' rows: by how well their names fit the search, then by the chosen column, then as they came. */
export const SORTING = `
const headings = all("#columns button");
const [orderNote, restoreButton] = all("#order > *");
const firstOrder = orderNote?.textContent;
let sorting;

function compareInColumn(a, b) {
  if (!sorting) return 0;
  const weightOf = ({ row }) => row.querySelector(".cells").children[sorting.column - 1].dataset.weight;
  return sorting.direction * (sorting.column === 0 ? a.name.localeCompare(b.name) : weightOf(b) - weightOf(a));
}

function orderText() {
  if (!sorting) return firstOrder;
  const [usual, reversed] = sorting.column === 0 ? ["A to Z", "Z to A"] : ["the worst first", "the worst last"];
  return "By " + textOf(headings[sorting.column]) + ", " + (sorting.direction > 0 ? usual : reversed) + ".";
}

function arrange() {
  if (skills.length === 0) return;
  const sought = form.elements.text.value.trim().toLowerCase();
  const fitOf = ({ name }) => (sought === "" ? 0 : Number(name === sought) + Number(name.includes(sought)));
  const rows = skills.toSorted((a, b) => fitOf(b) - fitOf(a) || compareInColumn(a, b)).map(({ row }) => row);
  const list = document.getElementById("skills");
  if (all(".skill", list).some((row, index) => row !== rows[index])) list.append(...rows);
  orderNote.textContent = (skills.some(fitOf) ? "Matching names come first. " : "") + orderText();
  restoreButton.hidden = !sorting;
  for (const [column, heading] of headings.entries()) {
    heading.setAttribute("aria-pressed", column === sorting?.column);
    heading.classList.toggle("reversed", column === sorting?.column && sorting.direction < 0);
  }
}

for (const [column, heading] of headings.entries()) {
  heading.addEventListener("click", () => {
    sorting = { column, direction: column === sorting?.column ? -sorting.direction : 1 };
    arrange();
  });
}
restoreButton?.addEventListener("click", () => {
  headings[sorting.column].focus();
  sorting = undefined;
  arrange();
});
`;
