import { RbfError } from "../../base/errors.js";
import { unpackBytes } from "./bytes.js";

/** A saved file: its text, its bytes, or its parsed JSON. */
export type Saved = string | Uint8Array | ArrayBuffer | object;

/** A place in a saved file. Each reader returns what is there, or says where the file is damaged. */
export class Field {
  readonly value: unknown;
  readonly #subject: string;
  readonly #path: string;

  constructor(value: unknown, subject: string, path = "") {
    this.value = value;
    this.#subject = subject;
    this.#path = path;
  }

  /** The root of a file of the given format, no newer than `version`. `subject` names it in errors. */
  static open(saved: Saved, subject: string, format: string, version: number): Field {
    let content: unknown = saved;
    try {
      if (typeof saved === "string") content = JSON.parse(saved.trimStart());
      else if (saved instanceof ArrayBuffer) content = unpackBytes(new Uint8Array(saved));
      else if (ArrayBuffer.isView(saved)) content = unpackBytes(saved as Uint8Array);
    } catch (cause) {
      const message = `This is not a ${subject}, or it is damaged (${(cause as Error).message}). Give the whole content of a file that this toolkit saved.`;
      throw new RbfError("bad-model", message, { cause });
    }
    const root = new Field(content, subject);
    if ((content as { format?: unknown } | null)?.format !== format) {
      const message = `This is not a ${subject}: it lacks "format": "${format}". Give a file that this toolkit saved.`;
      throw new RbfError("bad-model", message);
    }
    const found = root.at("version").integer(1);
    if (found > version) {
      const message = `This ${subject} has format version ${found}, and this release reads up to ${version}. Upgrade @rbf/core.`;
      throw new RbfError("newer-model", message);
    }
    return root;
  }

  /** Throws unless `holds`. `wanted` completes "… should be". */
  expect(holds: boolean, wanted: string): void {
    if (holds) return;
    const message = `The ${this.#subject} is damaged: ${this.#path} should be ${wanted}. Restore it from a copy, or train again.`;
    throw new RbfError("bad-model", message);
  }

  /** For a file's root: throws unless its `checksum` is the one computed from its content. */
  expectChecksum(computed: number): void {
    const stated = this.at("checksum");
    stated.expect(stated.value === computed, "that of its content, which has changed");
  }

  at(key: string): Field {
    const path = this.#path ? `${this.#path}.${key}` : key;
    return new Field(this.object()[key], this.#subject, path);
  }

  object(): Record<string, unknown> {
    this.expect(
      typeof this.value === "object" && this.value !== null && !Array.isArray(this.value),
      "an object",
    );
    return this.value as Record<string, unknown>;
  }

  number(least = -Infinity): number {
    const value = this.value as number;
    this.expect(Number.isFinite(value), "a number");
    this.expect(value >= least, `${least} or more`);
    return value;
  }

  integer(least = 0, most = Infinity): number {
    const value = this.value as number;
    const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
    this.expect(
      Number.isInteger(value) && value >= least && value <= most,
      `a whole number ${range}`,
    );
    return value;
  }

  text(): string {
    this.expect(typeof this.value === "string", "text");
    return this.value as string;
  }

  oneOf<const Choice>(...choices: Choice[]): Choice {
    this.expect(choices.includes(this.value as Choice), `one of ${choices.join(", ")}`);
    return this.value as Choice;
  }

  list<Item>(read: (item: Field) => Item, length?: number): Item[] {
    const items = this.value as unknown[];
    const fits = Array.isArray(items) && (length === undefined || items.length === length);
    this.expect(fits, length === undefined ? "a list" : `a list of ${length}`);
    return items.map((item, i) => read(new Field(item, this.#subject, `${this.#path}[${i}]`)));
  }

  /** Exactly `length` finite numbers, or by default at least one. */
  doubles(length?: number): Float64Array {
    const values = this.value as number[];
    const isList = Array.isArray(values) || this.value instanceof Float64Array;
    this.expect(
      isList && values.length === (length ?? (values.length || 1)) && values.every(Number.isFinite),
      `${length ?? "some"} numbers`,
    );
    return this.value instanceof Float64Array ? this.value : Float64Array.from(values);
  }

  optional<Value>(read: (field: Field) => Value): Value | undefined {
    return this.value === undefined || this.value === null ? undefined : read(this);
  }
}
