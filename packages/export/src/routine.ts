// A prediction as a list of simple statements, from the array `inputs` to the array `outputs`.
import type { ModelDefinition, Network, Patches } from "@rbf/core";
import { FAINT_SUM, FULL_COVER, tailTerms } from "@rbf/core/internal";
import {
  element,
  kernelExpression,
  square,
  type Element,
  type Expression,
  type Index,
} from "./expression.js";
import {
  filledExpressions,
  targetExpressions,
  termExpressions,
  transformExpressions,
} from "./stages.js";

export type Statement =
  | {
      readonly kind: "set" | "increase";
      readonly target: string | Element;
      readonly value: Expression;
    }
  | {
      readonly kind: "loop";
      readonly counter: string;
      readonly from: number | Element;
      readonly to: number | Element;
      readonly body: Statement[];
    }
  | {
      readonly kind: "if-below";
      readonly value: Expression;
      readonly limit: Expression;
      readonly body: Statement[];
    };

export interface Routine {
  /** Constant arrays. Those that loops take their limits from hold whole numbers. */
  readonly tables: Map<string, { readonly values: Float64Array; readonly whole: boolean }>;
  /** The length of each working array. */
  readonly arrays: Map<string, number>;
  readonly statements: Statement[];
}

/** Where float32 takes a normalized network's sum as too faint to divide by. */
export const FAINT_SINGLE_SUM = 1e-25;

const set = (target: string | Element, value: Expression): Statement => ({
  kind: "set",
  target,
  value,
});
const increase = (target: string | Element, value: Expression): Statement => ({
  kind: "increase",
  target,
  value,
});
const loop = (counter: string, to: number, ...body: Statement[]): Statement => ({
  kind: "loop",
  counter,
  from: 0,
  to,
  body,
});
const ifBelow = (value: Expression, limit: Expression, ...body: Statement[]): Statement => ({
  kind: "if-below",
  value,
  limit,
  body,
});
const at = (array: string, counter: string) => element(array, 0, [counter, 1]);

class Builder {
  readonly tables: Routine["tables"] = new Map();
  readonly arrays: Routine["arrays"] = new Map();
  readonly #outputs: number;
  readonly #inputs: number;
  readonly #kernel: Expression;

  constructor({ inputs, outputs, kernel }: ModelDefinition["predictor"]) {
    this.#inputs = inputs;
    this.#outputs = outputs;
    this.#kernel = kernelExpression(kernel);
  }

  table(name: string, values: Float64Array, ...strides: Index["strides"]): Element {
    this.tables.set(name, { values, whole: false });
    return element(name, 0, ...strides);
  }

  fill(array: string, values: readonly Expression[]): Statement[] {
    if (values.length > 0)
      this.arrays.set(array, Math.max(values.length, this.arrays.get(array) ?? 0));
    return values.map((value, i) => set(element(array, i), value));
  }

  clear(array: string, length = this.#outputs): Statement {
    this.arrays.set(array, length);
    return loop("o", length, set(at(array, "o"), 0));
  }

  eachOutput(...body: Statement[]): Statement {
    return loop("o", this.#outputs, ...body);
  }

  /** Sets t to the squared distance from `point` to `center` (which k runs along) over `width`². */
  distance(point: string, center: Expression, width: Expression): Statement[] {
    return [
      set("t", 0),
      loop(
        "k",
        this.#inputs,
        set("d", ["divide", ["subtract", at(point, "k"), center], width]),
        increase("t", square("d")),
      ),
    ];
  }

  /** Adds unit j's weighted activation at t to `sums`. */
  addUnit(prefix: string, weights: Float64Array, mass?: Expression): Statement[] {
    const weight = this.table(`${prefix}weights`, weights, ["j", this.#outputs], ["o", 1]);
    return [
      set("h", mass ? ["multiply", mass, this.#kernel] : this.#kernel),
      this.eachOutput(increase(at("sums", "o"), ["multiply", "h", weight])),
    ];
  }

  addTail(
    prefix: string,
    point: string,
    degree: number,
    tail: Float64Array,
    ...outer: Index["strides"]
  ): Statement[] {
    const terms = tailTerms(this.#inputs, degree);
    if (terms.length === 0) return [];
    const coefficient = this.table(`${prefix}tail`, tail, ...outer, ["k", this.#outputs], ["o", 1]);
    return [
      ...this.fill("terms", termExpressions(terms, point)),
      loop(
        "k",
        terms.length,
        this.eachOutput(increase(at("sums", "o"), ["multiply", at("terms", "k"), coefficient])),
      ),
    ];
  }

  /** Leaves the network's outputs in `sums`. */
  network(network: Network, point: string, faint: number): Statement[] {
    const tail = this.addTail("", point, network.degree, network.tail);
    if (network.units === 0) return [this.clear("sums"), ...tail];
    const center = this.table("centers", network.centers, ["j", this.#inputs], ["k", 1]);
    const distance = this.distance(point, center, this.table("widths", network.widths, ["j", 1]));
    const unit = this.addUnit(
      "",
      network.weights,
      network.masses && this.table("masses", network.masses, ["j", 1]),
    );
    if (!network.normalized)
      return [this.clear("sums"), loop("j", network.units, ...distance, ...unit), ...tail];

    const pass = (adjust: Statement) => [
      this.clear("sums"),
      set("total", 0),
      loop("j", network.units, ...distance, adjust, ...unit, increase("total", "h")),
    ];
    return [
      set("least", 1e38),
      ...pass(set("least", ["min", "least", "t"])),
      ifBelow(["abs", "total"], faint, ...pass(set("t", ["subtract", "t", "least"]))),
      this.eachOutput(set(at("sums", "o"), ["divide", at("sums", "o"), "total"])),
      ...tail,
    ];
  }

  /** Leaves the blend in `sums`. `share` is the part of the answer that coarser levels still owe. */
  patches(patches: Patches, point: string, faint: number): Statement[] {
    const inputs = this.#inputs;
    const pick = (rows: Float64Array) =>
      Float64Array.from(
        { length: rows.length * inputs },
        (_, i) => patches.centers[rows[Math.floor(i / inputs)] * inputs + (i % inputs)],
      );
    const addTo = (array: string, factor: Expression, source: string) =>
      this.eachOutput(increase(at(array, "o"), ["multiply", factor, at(source, "o")]));
    this.arrays.set("offset", inputs);

    const levels = patches.levels.map((level, depth) => {
      const prefix = `level${depth}_`;
      const middle = this.table(`${prefix}middles`, pick(level.anchors), ["b", inputs], ["k", 1]);
      const center = this.table(`${prefix}centers`, pick(level.members), ["j", inputs], ["k", 1]);
      this.tables.set(`${prefix}starts`, { values: level.starts, whole: true });
      const [from, to] = [0, 1].map((next) => element(`${prefix}starts`, next, ["b", 1]));
      const body = [
        ...this.distance(point, center, this.table(`${prefix}widths`, level.widths, ["b", 1])),
        ...this.addUnit(prefix, level.weights),
      ];
      const ball = [
        set("blend", [
          "multiply",
          ["power", ["subtract", 1, ["sqrt", "t"]], 4],
          ["add", ["multiply", 4, ["sqrt", "t"]], 1],
        ]),
        loop("k", inputs, set(at("offset", "k"), ["subtract", at(point, "k"), middle])),
        this.clear("sums"),
        { kind: "loop", counter: "j", from, to, body } as const,
        ...this.addTail(prefix, "offset", patches.degree, level.tails, [
          "b",
          level.tails.length / level.radii.length,
        ]),
        addTo("blended", "blend", "sums"),
        increase("total", "blend"),
      ];
      return ifBelow(
        0,
        "share",
        this.clear("blended"),
        set("total", 0),
        loop(
          "b",
          level.radii.length,
          ...this.distance(point, middle, this.table(`${prefix}radii`, level.radii, ["b", 1])),
          ifBelow("t", 1, ...ball),
        ),
        set("blend", [
          "multiply",
          FULL_COVER,
          ["power", ["max", ["subtract", 1, ["divide", "total", FULL_COVER]], 0], 3],
        ]),
        set("share", ["divide", "share", ["add", "total", "blend"]]),
        addTo("answer", "share", "blended"),
        set("share", ["multiply", "share", "blend"]),
      );
    });
    return [
      this.clear("answer"),
      set("share", 1),
      ...levels,
      ifBelow(
        0,
        "share",
        ...this.network(patches.base, point, faint),
        addTo("answer", "share", "sums"),
      ),
      this.eachOutput(set(at("sums", "o"), at("answer", "o"))),
    ];
  }
}

export function buildRoutine(
  { columns, inputTransforms, predictor, target }: ModelDefinition,
  single = false,
): Routine {
  const builder = new Builder(predictor);
  const faint = single ? FAINT_SINGLE_SUM : FAINT_SUM;
  const filled = predictor.inputs > 0 ? filledExpressions(columns, single) : undefined;
  const statements = builder.fill("filled", filled ?? []);
  let [point, width] = [filled ? "filled" : "inputs", columns.length];
  inputTransforms.forEach((transform, stage) => {
    const next = `stage${stage}`;
    if (transform.kind === "project") {
      const direction = builder.table(
        `directions${stage}`,
        transform.directions,
        ["j", width],
        ["k", 1],
      );
      const add = increase(at(next, "j"), ["multiply", direction, at(point, "k")]);
      statements.push(
        builder.clear(next, transform.rows),
        loop("j", transform.rows, loop("k", width, add)),
      );
    } else statements.push(...builder.fill(next, transformExpressions(transform, point)));
    [point, width] = [next, builder.arrays.get(next) ?? 0];
  });
  statements.push(
    ...(predictor.kind === "patches"
      ? builder.patches(predictor, point, faint)
      : builder.network(predictor, point, faint)),
    ...targetExpressions(target, "sums").map((value, o) => set(element("outputs", o), value)),
  );
  return { tables: builder.tables, arrays: builder.arrays, statements };
}
