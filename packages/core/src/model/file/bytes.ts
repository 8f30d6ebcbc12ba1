// The binary form: "RBFB", the header's length, the header as JSON, then little-endian float64
// values. In the header each array is { "$float64": [start, length] }.

const MAGIC = 0x42464252;
const PREAMBLE_BYTES = 8;

export function packBytes(content: object): Uint8Array<ArrayBuffer> {
  const arrays: Float64Array[] = [];
  let count = 0;
  const text = JSON.stringify(content, (_key, value: unknown) => {
    if (!(value instanceof Float64Array)) return value;
    arrays.push(value);
    count += value.length;
    return { $float64: [count - value.length, value.length] };
  });
  const header = new TextEncoder().encode(text);
  const bytes = new Uint8Array(PREAMBLE_BYTES + header.length + 8 * count);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, MAGIC, true);
  view.setUint32(4, header.length, true);
  bytes.set(header, PREAMBLE_BYTES);
  let at = PREAMBLE_BYTES + header.length;
  for (const values of arrays) {
    for (let i = 0; i < values.length; i++, at += 8) view.setFloat64(at, values[i], true);
  }
  return bytes;
}

/** The content of bytes in the binary form or in JSON. Throws if they are neither. */
export function unpackBytes(bytes: Uint8Array): unknown {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const decoder = new TextDecoder();
  if (bytes.length < PREAMBLE_BYTES || view.getUint32(0, true) !== MAGIC) {
    return JSON.parse(decoder.decode(bytes));
  }
  const headerEnd = PREAMBLE_BYTES + view.getUint32(4, true);
  let count = 0;
  return JSON.parse(decoder.decode(bytes.subarray(PREAMBLE_BYTES, headerEnd)), (_key, value) => {
    const place = (value as { $float64?: [number, number] } | null)?.$float64;
    if (!place) return value as unknown;
    const [start, length] = place;
    // Arrays that shared their values would let a small file fill the memory.
    if (start !== count || !(Number.isInteger(length) && length >= 0))
      throw new Error("its arrays are out of place");
    if (headerEnd + 8 * (count += length) > bytes.length) throw new Error("it ends too soon");
    const values = new Float64Array(length);
    for (let i = 0; i < length; i++) values[i] = view.getFloat64(headerEnd + 8 * (start + i), true);
    return values;
  });
}
