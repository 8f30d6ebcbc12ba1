/**
 * exp(-t) + halo exp(-t / 9). A sum of positive definite kernels is positive definite.
 * @type {import("@rbf/core").Kernel}
 */
export const twoScale = {
  name: "two-scale",
  description: "A Gaussian with a halo three times as wide.",
  formula: [
    "add",
    ["exp", ["multiply", -1, "t"]],
    ["multiply", "halo", ["exp", ["divide", "t", -9]]],
  ],
  parameters: { halo: 0.25 },
  definiteness: "positive",
};
