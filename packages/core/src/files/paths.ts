// Paths inside a tree have forward slashes on every system. A backslash is an ordinary character in a name.

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The root is its own parent. */
export function parentOf(path: string): string {
  const parent = path.slice(0, path.lastIndexOf("/") + 1);
  return parent.length <= 3 && /^(?:[a-z]:)?\/$/i.test(parent) ? parent : parent.slice(0, -1);
}

const EMPTY_OR_DOT_STEP = /(?:^|\/)\.{0,2}(?:\/|$)/;

export function joinPath(folder: string, relative: string): string {
  if (!EMPTY_OR_DOT_STEP.test(relative)) return below(folder, relative);
  let base = folder;
  const names: string[] = [];
  for (const name of relative.split("/")) {
    if (name !== "..") {
      if (name !== "." && name !== "") names.push(name);
    } else if (names.pop() === undefined) base = parentOf(base);
  }
  return names.length === 0 ? base : below(base, names.join("/"));
}

function below(folder: string, path: string): string {
  return folder === "" || folder.endsWith("/") ? folder + path : `${folder}/${path}`;
}

export function isWithin(folder: string, path: string): boolean {
  if (path.length === folder.length) return path === folder;
  return (path[folder.length] === "/" || folder.endsWith("/")) && path.startsWith(folder);
}

/** From one absolute path to another; empty where they are the same. */
export function relativePath(from: string, to: string): string {
  if (to[from.length] === "/" && to.startsWith(from)) return to.slice(from.length + 1);
  const [here, there] = [from.split("/").filter(Boolean), to.split("/").filter(Boolean)];
  let shared = 0;
  while (shared < here.length && here[shared] === there[shared]) shared++;
  return [...here.slice(shared).map(() => ".."), ...there.slice(shared)].join("/");
}

/** The folder itself, then each one above it. */
export function ancestorsOf(folder: string): string[] {
  const ancestors = [folder];
  for (let parent = parentOf(folder); parent !== ancestors.at(-1); parent = parentOf(parent)) ancestors.push(parent);
  return ancestors;
}
