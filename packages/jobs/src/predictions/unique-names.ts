/** `names`, with a number after each that is `taken` or has come before, as the reader gives them. */
export function uniqueNames(names: readonly string[], taken: readonly string[] = []): string[] {
  const reserved = new Set([...taken, ...names]);
  const copies = new Map(taken.map((name) => [name, 1]));
  return names.map((name) => {
    let copy = copies.get(name);
    copies.set(name, 1);
    if (copy === undefined) return name;
    while (reserved.has(`${name}_${++copy}`));
    copies.set(name, copy);
    return `${name}_${copy}`;
  });
}
