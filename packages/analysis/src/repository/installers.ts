import { entriesOf, joinPath, LIMITS, perFolder, type FileTree } from "@skillcheck/core";
import { holds, textAt } from "./lookups.js";

/** Asked for by name, since a listing of the folders above a project would tie `--cache` to all that they hold. */
const INSTALLERS = ["install", "install-skill", "install-skills", "install_skill", "install_skills"].flatMap((stem) =>
  ["js", "mjs", "ts", "ps1", "py", "sh"].map((extension) => `${stem}.${extension}`),
);
const INSTALLER = /^install(?:[_-]\w{1,20})?\.(?!md$|txt$)\w+$/;
/** In a folder that is called `install`, any script is a part of the installer. */
const SCRIPT = /\.(?:[cm]?js|ts|ps1|py|sh)$/;

function filesIn(tree: FileTree, root: string, folder: string, wanted: RegExp): string[] {
  const entries = holds(tree, root, folder) ? entriesOf(tree, joinPath(root, folder)) : [];
  return entries.flatMap(({ name, type }) => (type === "file" && wanted.test(name) ? `${folder}/${name}` : []));
}

/** The text of a repository's own installers. */
export const installerIn = perFolder((tree, root) =>
  [
    ...INSTALLERS.filter((name) => holds(tree, root, name)),
    ...["scripts", "tools"].flatMap((folder) => filesIn(tree, root, folder, INSTALLER)),
    ...filesIn(tree, root, "install", SCRIPT),
  ]
    .map((file) => textAt(tree, joinPath(root, file), LIMITS.fileBytes))
    .join("\n"),
);
