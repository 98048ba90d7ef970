import { render } from "lit-html";
import { EXAMPLE } from "./example.js";
import { sourceOfDropped } from "./files/intake.js";
import { Playground } from "./playground.js";
import { page } from "./views/page.js";

const playground: Playground = new Playground(EXAMPLE, () => void render(page(playground), document.body));
playground.check();

/** Takes a drag of files before the editor does, which would paste their text. Dragged text is left to it. */
function onFileDrag(type: "dragover" | "dragleave" | "drop", act?: (transfer: DataTransfer) => void): void {
  function listener(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", type === "dragover");
    act?.(event.dataTransfer);
  }
  addEventListener(type, listener, { capture: true });
}

onFileDrag("dragover");
onFileDrag("dragleave");
onFileDrag("drop", (transfer) => void playground.open(sourceOfDropped(transfer)));

addEventListener("beforeunload", (event) => {
  if (playground.workspace.unsavedCount > 0) event.preventDefault();
});
