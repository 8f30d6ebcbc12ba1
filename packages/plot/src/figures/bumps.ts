// What each hidden unit adds to a fit of one input.
import { describeUnits } from "@rbf/core";
import { activationMatrix, centersOf, dot, extent, pickRows, rowOf } from "@rbf/core/fitting";
import { applyTransforms, pickValues, withWorkspace } from "@rbf/core/internal";
import type { Axis, Mark, Panel } from "../figure.js";
import { evenly, rowsAlong, type Section } from "./section.js";
import { spanOf } from "./span.js";
import type { Subject } from "./subject.js";

// More curves than this only darken the panel.
const MOST_BUMPS = 30;
const MOST_SHADED = 20;
const SAMPLES = 140;

export function bumpStrip(
  { model, output }: Subject,
  section: Section,
  axis: Axis,
): Panel | undefined {
  const { predictor: network, inputTransforms, target } = model.definition;
  if (network.kind !== "network" || axis.levels) return undefined;
  const centers = describeUnits(model).map(({ center }) => center[0]);
  const stride = Math.ceil(network.units / MOST_BUMPS);
  const shown = Array.from(centers.keys())
    .sort((a, b) => centers[a] - centers[b])
    .filter((_, rank) => rank % stride === 0);
  // A narrow unit could fall between evenly spaced samples.
  const x = Float64Array.from([...evenly(axis.span, SAMPLES), ...pickValues(centers, shown)])
    .filter((at) => at >= axis.span[0] && at <= axis.span[1])
    .sort();
  const scaled = applyTransforms(inputTransforms, rowsAlong(section, x));
  // Through a warp no unit has a share of its own, so it stays in the network's units.
  const isLinear = target.transforms.every(({ kind }) => kind === "scale");
  const spread = isLinear
    ? target.transforms.reduce((all, { spreads }) => all * spreads[output], 1)
    : 1;

  const bumps = withWorkspace((workspace) => {
    if (network.units === 0) return [];
    const activate = (units: number[]) =>
      activationMatrix(workspace, scaled, {
        kernel: network.kernel,
        centers: pickRows(centersOf(network), units),
        widths: pickValues(network.widths, units),
      });
    const masses = network.masses ?? network.widths.map(() => 1);
    const all = network.normalized ? activate([...centers.keys()]) : undefined;
    const totals = x.map((_, i) => (all ? dot(rowOf(all, i), masses) : 1));
    const { data, columns } = activate(shown);
    return shown.map((unit, k) => {
      const weights = network.weights.subarray(
        unit * network.outputs,
        (unit + 1) * network.outputs,
      );
      const weight = spread * masses[unit] * (model.classes ? extent(weights)[1] : weights[output]);
      return { weight, y: x.map((_, i) => (weight * data[i * columns + k]) / totals[i]) };
    });
  });

  const isFew = bumps.length <= MOST_SHADED;
  const zeros = x.map(() => 0);
  const marks = bumps.flatMap(({ weight, y }): Mark[] => {
    const ink = weight >= 0 ? "fit" : "contrast";
    const line = { kind: "line", x, y, ink, thin: true, opacity: isFew ? 0.9 : 0.55 } as const;
    return isFew ? [{ kind: "band", x, low: zeros, high: y, ink, opacity: 0.1 }, line] : [line];
  });
  const places = pickValues(centers, shown);
  const label = stride > 1 ? `Centers, ${shown.length} of ${network.units}` : "Centers";
  marks.push({ kind: "units", x: places, y: places.map(() => 0), ink: "text", label });
  return {
    y: { label: "Each unit", span: spanOf([[0], ...bumps.map(({ y }) => y)], 0.12) },
    marks,
  };
}
