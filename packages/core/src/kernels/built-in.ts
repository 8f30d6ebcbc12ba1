import type { Formula } from "./formula.js";
import type { Kernel } from "./kernel.js";

const rho: Formula = ["sqrt", "t"];
const negative = (term: Formula): Formula => ["multiply", -1, term];
const decay = (term: Formula): Formula => ["exp", negative(term)];
const root3: Formula = ["sqrt", ["multiply", 3, "t"]];
const root5: Formula = ["sqrt", ["multiply", 5, "t"]];

const bell = { definiteness: "positive", minDegree: -1, atZero: 1 } as const;
// The signs make these conditionally positive definite, so that smoothing always smooths.
const spline = { definiteness: "conditional", atZero: 0, scaleFree: true } as const;

/** The built-in kernels. In their descriptions ρ = distance / width and t = ρ². */
export const kernels: readonly Kernel[] = [
  { name: "gaussian", description: "exp(-t)", formula: decay("t"), ...bell },
  {
    name: "reflected-sigmoid",
    description: "1 / (1 + exp(t))",
    // Written with exp(-t), which cannot overflow.
    formula: ["divide", decay("t"), ["add", 1, decay("t")]],
    definiteness: "indefinite",
    minDegree: -1,
    atZero: 0.5,
  },
  {
    name: "inverse-multiquadric",
    description: "(1 + t)^(-exponent)",
    formula: ["power", ["add", 1, "t"], negative("exponent")],
    parameters: { exponent: 0.5 },
    ...bell,
  },
  {
    name: "multiquadric",
    description: "-√(1 + t)",
    formula: negative(["sqrt", ["add", 1, "t"]]),
    definiteness: "conditional",
    minDegree: 0,
    atZero: -1,
  },
  {
    name: "inverse-quadratic",
    description: "1 / (1 + t)",
    formula: ["divide", 1, ["add", 1, "t"]],
    ...bell,
  },
  { name: "linear", description: "-ρ", formula: negative(rho), minDegree: 0, ...spline },
  { name: "cubic", description: "ρ³", formula: ["power", "t", 1.5], minDegree: 1, ...spline },
  {
    name: "quintic",
    description: "-ρ⁵",
    formula: negative(["power", "t", 2.5]),
    minDegree: 2,
    ...spline,
  },
  {
    name: "thin-plate",
    description: "ρ² ln ρ",
    formula: ["multiply", 0.5, "t", ["log", "t"]],
    minDegree: 1,
    ...spline,
  },
  { name: "matern12", description: "exp(-ρ)", formula: decay(rho), ...bell },
  {
    name: "matern32",
    description: "(1 + √3 ρ) exp(-√3 ρ)",
    formula: ["multiply", ["add", 1, root3], decay(root3)],
    ...bell,
  },
  {
    name: "matern52",
    description: "(1 + √5 ρ + 5t/3) exp(-√5 ρ)",
    formula: ["multiply", ["add", 1, root5, ["multiply", 5 / 3, "t"]], decay(root5)],
    ...bell,
  },
  {
    // The C² function of Wendland (1995) that is positive definite in so many inputs.
    name: "wendland",
    description: "max(1 - ρ, 0)^p (1 + pρ), with p = ⌊inputs / 2⌋ + 3",
    formula(inputs) {
      const power = Math.floor(inputs / 2) + 3;
      const inside: Formula = ["max", ["add", 1, negative(rho)], 0];
      return ["multiply", ["power", inside, power], ["add", 1, ["multiply", power, rho]]];
    },
    support: 1,
    ...bell,
  },
];
