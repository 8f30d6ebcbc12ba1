// Builds an ONNX graph node by node. Every tensor has a name, which is what the methods pass around.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import {
  AttributeProto_AttributeType,
  NodeProtoSchema,
  TensorProto_DataType,
  TensorProtoSchema,
} from "onnx-buf";
import { isElement, square, type Expression } from "./expression.js";

const OPERATORS = {
  add: "Add",
  subtract: "Sub",
  multiply: "Mul",
  divide: "Div",
  power: "Pow",
  max: "Max",
  min: "Min",
  exp: "Exp",
  log: "Log",
  sqrt: "Sqrt",
  sin: "Sin",
  floor: "Floor",
  abs: "Abs",
};

export class Graph {
  readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  readonly constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  readonly type: TensorProto_DataType;
  readonly #made = new Map<string, string>();
  readonly #scope: string;

  /** `scope` starts every name, since those of a nested graph must differ from its parent's. */
  constructor(single: boolean, scope = "") {
    this.#scope = scope;
    this.type = single ? TensorProto_DataType.FLOAT : TensorProto_DataType.DOUBLE;
  }

  #once(key: unknown, make: () => string): string {
    const text = JSON.stringify(key);
    if (!this.#made.has(text)) this.#made.set(text, make());
    return this.#made.get(text)!;
  }

  #nextName(): string {
    return `${this.#scope}value${this.nodes.length}`;
  }

  #constant(tensor: MessageInitShape<typeof TensorProtoSchema>, shape: number[]): string {
    const name = `${this.#scope}constant${this.constants.length}`;
    this.constants.push(create(TensorProtoSchema, { ...tensor, name, dims: shape.map(BigInt) }));
    return name;
  }

  constant(values: ArrayLike<number>, ...shape: number[]): string {
    const field = this.type === TensorProto_DataType.FLOAT ? "floatData" : "doubleData";
    return this.#constant({ dataType: this.type, [field]: Array.from(values) }, shape);
  }

  integers(...values: number[]): string {
    const tensor = { dataType: TensorProto_DataType.INT64, int64Data: values.map(BigInt) };
    return this.#once(values, () => this.#constant(tensor, [values.length]));
  }

  node(
    opType: string,
    input: string[],
    attributes: Record<string, number> = {},
    name?: string,
  ): string {
    return this.#once([opType, input, attributes, name], () => {
      const output = name ?? this.#nextName();
      const attribute = Object.entries(attributes).map(([key, value]) => ({
        name: key,
        type: AttributeProto_AttributeType.INT,
        i: BigInt(value),
      }));
      this.nodes.push(create(NodeProtoSchema, { opType, input, output: [output], attribute }));
      return output;
    });
  }

  /** `start`, updated by `step` with each slice of the `sequences` along their first axis. */
  fold(start: string, sequences: string[], step: (...tensors: string[]) => Expression): string {
    const output = this.#nextName();
    const body = new Graph(this.type === TensorProto_DataType.FLOAT, `${output}_`);
    const names = [start, ...sequences].map((_, i) => `${output}_input${i}`);
    const result = body.evaluate(step(...names));
    const port = (name: string) => ({
      name,
      type: { value: { case: "tensorType" as const, value: { elemType: this.type } } },
    });
    const g = {
      name: `${output}_body`,
      node: body.nodes,
      initializer: body.constants,
      input: names.map(port),
      output: [port(result)],
    };
    const { GRAPH, INT } = AttributeProto_AttributeType;
    const attribute = [
      { name: "body", type: GRAPH, g },
      { name: "num_scan_inputs", type: INT, i: BigInt(sequences.length) },
    ];
    this.nodes.push({ opType: "Scan", input: [start, ...sequences], output: [output], attribute });
    return output;
  }

  /** An element is a column of the tensor that its array names. `t` is the tensor for that variable. */
  evaluate(expression: Expression, t = ""): string {
    if (typeof expression === "number")
      return this.#once(expression, () => this.constant([expression]));
    if (typeof expression === "string") return expression === "t" ? t : expression;
    if (isElement(expression))
      return this.node("Gather", [expression.array, this.integers(expression.index.offset)], {
        axis: 1,
      });
    const [operator, ...operands] = expression;
    const terms = operands.map((operand) => this.evaluate(operand, t));
    if (operator === "atan2") return this.#atan2(terms[0], terms[1]);
    if (operator === "below")
      return this.node("Where", [this.node("Less", terms.slice(0, 2)), terms[2], terms[3]]);
    if (terms.length === 1 && operator !== "add" && operator !== "multiply")
      return this.node(OPERATORS[operator], terms);
    return terms.reduce((a, b) => this.node(OPERATORS[operator], [a, b]));
  }

  /**
   * ONNX has no atan2, and its runtimes no float64 Atan. A first guess within 0.08 is moved by the
   * sine of its error, which cubes that error each time.
   */
  #atan2(y: string, x: string): string {
    const tiny = 1e-30;
    const across: Expression = ["divide", x, ["add", ["abs", x], ["abs", y], tiny]];
    const side: Expression = ["below", y, 0, -Math.PI / 2, Math.PI / 2];
    const radius: Expression = ["sqrt", ["add", square(x), square(y), tiny]];
    let angle = this.evaluate(["multiply", side, ["subtract", 1, across]]);
    for (let step = 0; step < 3; step++) {
      const cosine: Expression = ["sin", ["add", angle, Math.PI / 2]];
      const miss: Expression = [
        "subtract",
        ["multiply", y, cosine],
        ["multiply", x, ["sin", angle]],
      ];
      angle = this.evaluate(["add", angle, ["divide", miss, radius]]);
    }
    return angle;
  }

  /** The expressions side by side, as the columns of one tensor. */
  columns(expressions: readonly Expression[], name?: string): string {
    return this.node(
      "Concat",
      expressions.map((expression) => this.evaluate(expression)),
      { axis: 1 },
      name,
    );
  }
}
