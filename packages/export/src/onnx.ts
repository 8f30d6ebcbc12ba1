import { create, toBinary } from "@bufbuild/protobuf";
import type { Network } from "@rbf/core";
import { centersOf, createMatrix, transpose } from "@rbf/core/fitting";
import { FAINT_SUM, tailTerms } from "@rbf/core/internal";
import { ModelProtoSchema, TensorProto_DataType } from "onnx-buf";
import { resultCount } from "./columns.js";
import { element, kernelExpression, square, type Expression } from "./expression.js";
import type { Exported } from "./float32.js";
import { Graph } from "./onnx-graph.js";
import { FAINT_SINGLE_SUM } from "./routine.js";
import {
  filledExpressions,
  targetExpressions,
  termExpressions,
  transformExpressions,
} from "./stages.js";

const IR_VERSION = 8n;
const OPERATOR_SET = 18n;

/**
 * Each row's t for each unit. Subtracting, unlike the faster |x|² - 2 x·c + |c|², keeps small
 * distances exact, and taking one input at a time keeps every tensor to rows × units.
 */
function squaredDistances(graph: Graph, network: Network, point: string): string {
  const { units, inputs } = network;
  const widths = graph.constant(network.widths, units);
  const zeros = graph.constant(new Float64Array(units), units);
  const start = graph.evaluate(["multiply", element(point, 0), zeros]);
  // Inputs × rows × 1, and inputs × units.
  const columns = graph.node("Transpose", [graph.node("Unsqueeze", [point, graph.integers(0)])]);
  const centers = graph.constant(transpose(centersOf(network)).data, inputs, units);
  return graph.fold(start, [columns, centers], (sum, column, center) => [
    "add",
    sum,
    square(["divide", ["subtract", column, center], widths]),
  ]);
}

function hiddenLayer(graph: Graph, network: Network, point: string, faint: number): string {
  const { units, outputs, masses } = network;
  const t = squaredDistances(graph, network, point);
  const kernel = kernelExpression(network.kernel);
  const activation: Expression = masses
    ? ["multiply", graph.constant(masses, units), kernel]
    : kernel;
  const weigh = (activations: string) =>
    graph.node("MatMul", [activations, graph.constant(network.weights, units, outputs)]);
  if (!network.normalized) return weigh(graph.evaluate(activation, t));

  const total = (activations: string) => graph.node("ReduceSum", [activations, graph.integers(1)]);
  const least = graph.node("ReduceMin", [t, graph.integers(1)]);
  const shifted = graph.evaluate([
    "subtract",
    t,
    ["below", ["abs", total(graph.evaluate(activation, t))], faint, least, 0],
  ]);
  const activations = graph.evaluate(activation, shifted);
  return graph.evaluate(["divide", weigh(activations), total(activations)]);
}

/** The model's predictor must be a network. */
export function toOnnx({ definition, notice }: Exported, single: boolean): Uint8Array<ArrayBuffer> {
  const { columns, inputTransforms, target } = definition;
  const network = definition.predictor as Network;
  const graph = new Graph(single);
  const filled = filledExpressions(columns, single);
  // A model with no input that varies has no units, and then no use for its transforms.
  const point = (network.inputs === 0 ? [] : inputTransforms).reduce(
    (source, transform) => {
      if (transform.kind !== "project")
        return graph.columns(transformExpressions(transform, source));
      const {
        data,
        rows,
        columns: width,
      } = transpose(
        createMatrix(
          transform.rows,
          transform.directions.length / transform.rows,
          transform.directions,
        ),
      );
      return graph.node("MatMul", [source, graph.constant(data, rows, width)]);
    },
    filled ? graph.columns(filled) : "inputs",
  );

  const parts =
    network.units > 0
      ? [hiddenLayer(graph, network, point, single ? FAINT_SINGLE_SUM : FAINT_SUM)]
      : [];
  const [, ...terms] = termExpressions(tailTerms(network.inputs, network.degree), point);
  const ones: Expression = ["add", ["multiply", element("inputs", 0), 0], 1];
  const tail = network.degree < 0 ? new Float64Array(network.outputs) : network.tail;
  parts.push(
    graph.node("MatMul", [
      graph.columns([ones, ...terms]),
      graph.constant(tail, 1 + terms.length, network.outputs),
    ]),
  );
  graph.columns(targetExpressions(target, graph.evaluate(["add", ...parts])), "outputs");
  if (target.classes) graph.node("ArgMax", ["outputs"], { axis: 1 }, "class");

  const port = (name: string, width: number, elemType = graph.type) => {
    const dim = [
      { value: { case: "dimParam", value: "rows" } as const },
      { value: { case: "dimValue", value: BigInt(width) } as const },
    ];
    return {
      name,
      type: { value: { case: "tensorType" as const, value: { elemType, shape: { dim } } } },
    };
  };
  const metadata = {
    columns,
    targets: target.names,
    ...(target.classes && { classes: target.classes }),
  };
  const model = create(ModelProtoSchema, {
    irVersion: IR_VERSION,
    opsetImport: [{ domain: "", version: OPERATOR_SET }],
    producerName: "@rbf/export",
    docString: notice,
    metadataProps: Object.entries(metadata).map(([key, value]) => ({
      key,
      value: JSON.stringify(value),
    })),
    graph: {
      name: "rbf",
      node: graph.nodes,
      initializer: graph.constants,
      input: [port("inputs", columns.length)],
      output: [
        port("outputs", resultCount(target)),
        ...(target.classes ? [port("class", 1, TensorProto_DataType.INT64)] : []),
      ],
    },
  });
  return toBinary(ModelProtoSchema, model);
}
