/** Unfolds parts for a while, for the filter or for print, and leaves alone what the reader has unfolded. */
export const FOLDING = `
function unfolder() {
  const unfolded = new Set();
  // A part that the reader uses is theirs from then on.
  document.addEventListener("click", ({ target }) => {
    for (const details of unfolded) if (details.contains(target)) unfolded.delete(details);
  });
  return function unfoldOnly(wanted) {
    for (const details of unfolded) details.open = false;
    unfolded.clear();
    for (const details of wanted) if (!details.open) unfolded.add(details);
    for (const details of unfolded) details.open = true;
  };
}

const unfoldForPrint = unfolder();
addEventListener("beforeprint", () => unfoldForPrint(all("details")));
addEventListener("afterprint", () => unfoldForPrint([]));
`;
