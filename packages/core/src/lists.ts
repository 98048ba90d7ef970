/** Orders strings by their UTF-16 units, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Adds an item to the list under a key, and starts that list if there is none. */
export function addToGroup<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** The items by key, in the order in which each key first occurs. Node 20 lacks `Map.groupBy`. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) addToGroup(groups, keyOf(item), item);
  return groups;
}

/** Sorts by each item's first weight, the highest first, then by its second, and so on. Equal items keep their order. */
export function highestFirst<Item>(items: readonly Item[], weightsOf: (item: Item) => readonly number[]): Item[] {
  return items
    .map((item) => ({ item, weights: weightsOf(item) }))
    .sort((a, b) => b.weights.map((weight, index) => weight - (a.weights[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
