import { homedir } from "node:os";
import type { Machine } from "@skillcheck/installed";
import { diskTree } from "./disk-tree.js";
import { treePath } from "./paths.js";

/** This process's folder, home and environment. A home that is given is another's, so the environment does not apply. */
export function thisMachine({ cwd = process.cwd(), home, env, tree = diskTree(cwd) }: Partial<Machine> = {}): Machine {
  return { tree, cwd: treePath(cwd), home: treePath(home ?? homedir()), env: env ?? (home ? {} : process.env) };
}
