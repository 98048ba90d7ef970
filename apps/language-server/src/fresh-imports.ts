import { register } from "node:module";

/** Gives each module that jiti passes to Node a fresh URL, and does the same for the project modules that it imports. */
const HOOK = `
let loads = 0;
export async function resolve(specifier, context, next) {
  const resolved = await next(specifier, context);
  const parent = context.parentURL ?? "";
  const query = parent.includes("/node_modules/jiti/") ? "?load=" + ++loads : /\\?load=\\d+$/.exec(parent)?.[0];
  const isProjects = /^file:[^?#]*$/.test(resolved.url) && !resolved.url.includes("/node_modules/");
  return query && isProjects ? { ...resolved, url: resolved.url + query } : resolved;
}`;

let isRegistered = false;

/** Node keeps an ES module for ever, so a config or a pack in plain JavaScript would never be read a second time. */
export function importAfresh(): void {
  if (!isRegistered) register(`data:text/javascript,${encodeURIComponent(HOOK)}`);
  isRegistered = true;
}
