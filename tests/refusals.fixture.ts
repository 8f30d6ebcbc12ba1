// When a trainer must refuse odd data or extreme options, and when it may. Each rule is worked out
// from the documented limits or the range of a double, not from the code that refuses.
const GROWING_KERNELS = ["linear", "thin-plate", "cubic", "quintic", "multiquadric"];
const NEED_FADING_KERNELS = ["grnn", "pnn", "ran", "mran", "residual"];

/** The size of the differences between rows, where it is far from 1. */
const INPUT_SIZES = { huge: 1e140, tiny: 1e-140, nearRepeats: 1e-13, mixedUnits: 1e-12 };

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const isExtreme = (size) => size > 1e100 || (size > 0 && size < 1e-100);

/** The right refusals of a job, as patterns of "code: message". One of `certain` has to come. */
export function refusalsOf({ name, task }, { x, y, weights }, shape, options) {
  const rows = x.filter((_, i) => weights?.[i] !== 0);
  const inputs = x[0].filter((first, j) => rows.some((row) => row[j] !== first)).length;
  const { kernel, width, smoothing, degree = 0, scale } = options;
  const isUnscaled = scale === "none" || (scale === undefined && width !== undefined);
  const hasExtremeInputs = isUnscaled && isExtreme(INPUT_SIZES[shape.inputForm]);
  // One row of overwhelming weight sets the scale alone, which puts the others far out.
  const hasExtremePowers =
    degree === 10 && (isUnscaled || ["oneHeavy", "lopsided"].includes(shape.weightForm));
  const ridge = smoothing > 0 ? smoothing / (weights?.[0] ?? 1) : 0;
  const mustInterpolate = name === "auto" && smoothing === 0;

  const patterns = (rules) => rules.flatMap(([applies, pattern]) => (applies ? [pattern] : []));
  const certain = patterns([
    [task === "classification" && Array.isArray(y[0]), /^bad-shape: .* classification takes one/],
    [
      inputs > 0 && NEED_FADING_KERNELS.includes(name) && GROWING_KERNELS.includes(kernel),
      /^unsupported: .*fade with distance/,
    ],
    [choose(inputs + Math.max(degree, 0), inputs) > 300, /^too-large: A tail of degree/],
  ]);
  const possible = patterns([
    [
      name === "patches" && Math.min(inputs, rows.length - 1) > 4,
      /^unsupported: .* at most 4 inputs/,
    ],
    [mustInterpolate && options.units < rows.length, /^unsupported: .* option "units" forbids/],
    // With the kernel left to it, only rows that all but coincide are too close.
    [
      mustInterpolate && (kernel !== undefined || shape.inputForm === "nearRepeats"),
      /^unsupported: .* too close together/,
    ],
    [degree > 1 && (hasExtremeInputs || hasExtremePowers), /^bad-option: .* overflow a tail/],
    [hasExtremeInputs || hasExtremePowers || isExtreme(width) || ridge > 1e100, /^numerical: /],
  ]);
  return { certain, possible };
}

/** Whether a row this far from the data can take the model's arithmetic past the range of a double. */
export function mayOverflow({ network }, { inputForm, targetForm }, { width = 1 }, distance) {
  const reach = distance / Math.min(INPUT_SIZES[inputForm] ?? 1, 1) / Math.min(width, 1);
  const power = Math.max(GROWING_KERNELS.includes(network.kernel.name) ? 5 : 0, network.degree);
  const target = power > 0 && targetForm === "huge" ? 1e140 : 1;
  return target * reach ** Math.max(power, 2) > 1e280;
}
