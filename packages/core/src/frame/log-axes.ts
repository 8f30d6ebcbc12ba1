// Frequencies and doses are often sampled evenly in their logarithm. On a plain axis most of those
// rows lie in one point, where no solver can tell them apart.
import { columnOf, type Matrix } from "../base/matrix.js";
import type { Repair } from "../base/repair.js";
import { extent } from "../base/statistics.js";
import type { ModelDefinition } from "../model/definition.js";
import type { Feature } from "../model/features.js";
import type { WarpTransform } from "../model/transforms.js";
import { decilesOf } from "./outliers.js";

const LEAST_ROWS = 5;
// The ratios of the greatest value to the least, of the ninth decile to the first, and of each of
// those to the median. Narrower spans are resolved as they are, and keep a straight line straight.
const [LEAST_SPAN, LEAST_MIDDLE_SPAN, LEAST_HALF_SPAN] = [1e4, 1e3, 10];
// asinh(x) is within 0.1% of log(2x) from here on.
const LOGARITHMIC_FROM = 10;

/** A warp of the features that spread over many powers of ten. It looks at the inputs alone. */
export function findLogAxes(
  x: Matrix,
  features: readonly Feature[],
  { columns, ranges }: Pick<ModelDefinition, "columns" | "ranges">,
): { transforms: WarpTransform[]; repairs: Repair[] } {
  const repairs: Repair[] = [];
  const spreads = Float64Array.from(features, ({ kind, column: index }, feature) => {
    const [low, high] = ranges[index];
    if (kind !== "number" || x.rows < LEAST_ROWS || low < 0 || high < LEAST_SPAN * low) return 0;
    const [first, median, ninth] = decilesOf(x, feature);
    const isSpread =
      first > 0 &&
      ninth >= LEAST_MIDDLE_SPAN * first &&
      Math.min(median / first, ninth / median) >= LEAST_HALF_SPAN;
    if (!isSpread) return 0;
    const column = columns[index].name;
    const message = `Put "${column}" on a logarithmic scale, since its values spread over many powers of ten.`;
    repairs.push({ kind: "log-axis", count: 1, column, message });
    return extent(columnOf(x, feature).filter((value) => value > 0))[0] / LOGARITHMIC_FROM;
  });
  const warp = { kind: "warp", offsets: new Float64Array(features.length), spreads } as const;
  return { transforms: repairs.length > 0 ? [warp] : [], repairs };
}
