/** Below this depth `structuredClone` takes over, since it copes with circular data. */
const MOST_DEPTH = 8;
/** V8 copies a shorter substring itself. */
const SHORTEST_SLICE = 13;

/**
 * A copy that shares nothing with a skill: in V8, a substring keeps its whole source string alive. Plain data is copied
 * here, since `structuredClone` takes several times as long.
 */
export function ownCopyOf<T>(data: T, depth = 0): T {
  // Joining two strings and cutting them apart again copies the characters.
  if (typeof data === "string") return (data.length < SHORTEST_SLICE ? data : ` ${data}`.slice(1)) as T;
  if (data === undefined || data === null || typeof data === "number" || typeof data === "boolean") return data;
  if (depth >= MOST_DEPTH) return structuredClone(data);
  if (Array.isArray(data)) return data.map((item: unknown) => ownCopyOf(item, depth + 1)) as T;
  if (Object.getPrototypeOf(data) !== Object.prototype) return structuredClone(data);
  const copy = { ...data };
  for (const key in copy) copy[key] = ownCopyOf(copy[key], depth + 1);
  return copy;
}
