// FNV-style hashes of a file's content. They catch accidents, and are no signature.

const [FNV_OFFSET, FNV_PRIME] = [0x811c9dc5, 0x01000193];

/** A value with nothing inside it, or a list of numbers. */
type Leaf = Float64Array | number | string | boolean | null;

/** JSON leaves these out, or writes them as null. */
const isAbsent = (value: unknown) =>
  value === undefined ||
  value === null ||
  typeof value === "function" ||
  (typeof value === "number" && !Number.isFinite(value));

/**
 * Visits the leaves of a value, in an order that does not depend on how a store has ordered its
 * keys. Each key, and the length of each list and object, is visited as text.
 */
export function visitLeaves(value: unknown, visit: (leaf: Leaf) => void): void {
  // With a stack of its own, no depth of nesting is an error.
  const pending = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (isAbsent(next)) visit(null);
    else if (typeof next !== "object") visit(next as Leaf);
    else if (next instanceof Float64Array || Array.isArray(next)) {
      visit(`[${next.length}`);
      if (next instanceof Float64Array) visit(next);
      else for (let i = next.length - 1; i >= 0; i--) pending.push(next[i]);
    } else {
      const fields = next as Record<string, unknown>;
      const keys = Object.keys(fields).filter((key) => !isAbsent(fields[key]));
      visit(`{${keys.length}`);
      for (const key of keys.sort().reverse()) pending.push(fields[key], key);
    }
  }
}

const bits = new DataView(new ArrayBuffer(8));

function hashNumber(hash: number, value: number): number {
  // Adding 0 turns -0 into 0, as JSON does.
  bits.setFloat64(0, value + 0);
  hash = Math.imul(hash ^ bits.getInt32(0), FNV_PRIME);
  hash = Math.imul(hash ^ bits.getInt32(4), FNV_PRIME);
  // A product carries only upward, so without this two changed signs would cancel.
  return hash ^ (hash >>> 15);
}

/** Goes on from `hash` over a leaf's numbers. Any other leaf changes nothing. */
export function hashNumbers(leaf: Leaf, hash = FNV_OFFSET): number {
  if (typeof leaf === "number") return hashNumber(hash, leaf);
  if (leaf instanceof Float64Array) {
    for (let i = 0; i < leaf.length; i++) hash = hashNumber(hash, leaf[i]);
  }
  return hash;
}

export const isNumeric = (leaf: Leaf): leaf is number | Float64Array =>
  typeof leaf === "number" || leaf instanceof Float64Array;

/** Covers every key and value. A typed array and a list of the same numbers have the same checksum. */
export function checksumOf(content: unknown): number {
  let hash = FNV_OFFSET;
  visitLeaves(content, (leaf) => {
    if (isNumeric(leaf)) hash = hashNumbers(leaf, hash);
    else for (const letter of JSON.stringify(leaf)) hash = hashNumber(hash, letter.codePointAt(0)!);
  });
  return hash >>> 0;
}
