import type { Export, Modules, Reference } from "./modules.js";

/** Every value and type that a module exports, by name, each traced to where it is declared. */
export function exportsOf(modules: Modules, path: string): Map<string, Export> {
  const traced = [...exportedNames(modules, path)].sort().flatMap((name): [string, Export][] => {
    const found = traceExport(modules, { module: path, name });
    return found ? [[name, found]] : [];
  });
  return new Map(traced);
}

function exportedNames(modules: Modules, path: string): Set<string> {
  const { exports, exportsAllOf = [] } = modules.get(path) ?? {};
  return new Set([...(exports?.keys() ?? []), ...exportsAllOf.flatMap((other) => [...exportedNames(modules, other)])]);
}

function traceExport(modules: Modules, { module: path, name }: Reference): Export | undefined {
  const module = modules.get(path);
  if (!module || name === "*") return { module: path, name, isDeprecated: false };
  const own = module.exports.get(name);
  if (!own) return module.exportsAllOf.map((other) => traceExport(modules, { module: other, name })).find(Boolean);
  const found = own.module === path ? trace(modules, own) : traceExport(modules, own);
  return found && { ...found, isDeprecated: found.isDeprecated || own.isDeprecated };
}

/** Where a name that a module uses is declared. A global or a type parameter is declared nowhere. */
export function trace(modules: Modules, { module: path, name }: Reference): Export | undefined {
  const module = modules.get(path);
  if (module?.declarations.has(name)) return { module: path, name, isDeprecated: false };
  const imported = module?.imports.get(name);
  if (imported) return traceExport(modules, imported);
  return module?.exports.get(name)?.module === path ? undefined : traceExport(modules, { module: path, name });
}
