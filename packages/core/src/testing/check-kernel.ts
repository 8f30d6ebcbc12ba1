import { createMatrix } from "../base/matrix.js";
import { createRandom } from "../base/random.js";
import { complete } from "../base/steps.js";
import { withWorkspace } from "../engine/lending.js";
import { solveKernelSystem } from "../solve/kernel/kernel-system.js";
import { bindKernel, findKernel } from "../kernels/bind.js";
import type { BoundKernel, Kernel } from "../kernels/kernel.js";
import { kernelValue, type KernelPart } from "../kernels/programs.js";
import { Field } from "../model/file/field.js";
import { readKernel } from "../model/file/load-predictor.js";
import { applyKernel } from "../kernels/activations.js";
import { ensure, ensureClose, runChecks, type Checks } from "./checks.js";

const INPUT_COUNTS = [1, 2, 3];
// No round numbers, since that is where a kernel may have a corner.
const NEAR = [0.013, 0.11, 0.37, 0.83, 1.7, 4.3, 11.3];
const EVERYWHERE = [0, 1e-300, 1e-12, ...NEAR, 1, 1e3, 1e6, 1e12];
const POINTS = 24;

interface Subject {
  readonly given: Kernel;
  readonly kernel: BoundKernel;
  readonly inputs: number;
}

function onEngine(kernel: BoundKernel, at: readonly number[], part: KernelPart): Float64Array {
  return withWorkspace((workspace) => {
    const t = workspace.vector(at.length);
    t.set(at);
    applyKernel(workspace, kernel, t, t, part);
    return t.slice();
  });
}

function solve({ kernel, inputs }: Subject, width: number, smoothing: number) {
  const random = createRandom(1);
  const [x, y] = [inputs, 1].map((columns) =>
    createMatrix(
      POINTS,
      columns,
      Float64Array.from({ length: POINTS * columns }, () => random.uniform(-1, 1)),
    ),
  );
  const system = { kernel, width, smoothing, degree: kernel.minDegree };
  return withWorkspace((workspace) => complete(solveKernelSystem(workspace, { x, y }, system)));
}

const checks: Checks<Subject> = {
  "finite-values"({ kernel }) {
    onEngine(kernel, EVERYWHERE, "value").forEach((value, i) =>
      ensure(Number.isFinite(value), `Its value at t = ${EVERYWHERE[i]} is ${value}.`),
    );
  },

  "value-at-zero"({ given, kernel }) {
    const atZero = given.atZero ?? kernel.atZero;
    const tolerance = 1e-6 * (1 + Math.abs(atZero));
    ensureClose([kernelValue(kernel, 1e-100)], [atZero], tolerance, "It does not tend to atZero");
  },

  repeatability({ kernel }) {
    const expected = NEAR.map((t) => kernelValue(kernel, t));
    const tolerance = 1e-11 * Math.hypot(...expected);
    ensureClose(onEngine(kernel, NEAR, "value"), expected, tolerance, "One t gives two values");
  },

  derivative({ kernel }) {
    onEngine(kernel, NEAR, "slope").forEach((slope, i) => {
      const [t, step] = [NEAR[i], 1e-5 * NEAR[i]];
      const expected = (kernelValue(kernel, t + step) - kernelValue(kernel, t - step)) / (2 * step);
      const tolerance = 1e-5 * Math.hypot(expected, kernelValue(kernel, t));
      ensureClose([slope], [expected], tolerance, `Its derivative in t is wrong at t = ${t}`);
    });
  },

  support({ kernel }) {
    if (kernel.support === undefined) return;
    for (const factor of [1, 1.01, 2, 1e3]) {
      const t = factor * kernel.support;
      ensure(kernelValue(kernel, t) === 0, `It is not 0 at t = ${t}, beyond its support.`);
    }
  },

  // Cholesky's method succeeds just when the matrix is as definite as the kernel says.
  definiteness(subject) {
    const { definiteness, minDegree } = subject.kernel;
    if (definiteness === "indefinite") return;
    for (const width of [0.3, 1, 3]) {
      const fault = `It is not ${definiteness} definite with minDegree ${minDegree}, on ${subject.inputs} inputs. Check its sign, or call it "indefinite".`;
      ensure(solve(subject, width, 1e-6) !== undefined, fault);
    }
  },

  "scale-free"(subject) {
    if (!subject.kernel.scaleFree || subject.inputs === 1) return;
    const [narrow, wide] = [0.5, 2].map((width) => {
      const weights = solve(subject, width, 0)?.network.weights ?? Float64Array.of(NaN);
      const length = Math.hypot(...weights);
      return weights.map((weight) => weight / length);
    });
    ensureClose(narrow, wide, 1e-5, "It is scaleFree, but the width changes its interpolant");
  },

  "save-and-load"({ given, kernel, inputs }) {
    const file = new Field(JSON.parse(JSON.stringify(kernel)), "saved kernel", "kernel");
    const loaded = readKernel(file, inputs, [given]);
    const [after, before] = [loaded, kernel].map((each) => onEngine(each, NEAR, "value"));
    ensureClose(after, before, 0, "Loading changes its values");
  },
};

/** Tests a kernel against what it states of itself. Throws one error that names each failed check. */
export function checkKernel(kernel: Kernel | string): void {
  const given = typeof kernel === "string" ? findKernel(kernel) : kernel;
  for (const inputs of INPUT_COUNTS) {
    const subject = { given, kernel: bindKernel(given, inputs), inputs };
    runChecks(`Kernel "${given.name}"`, checks, subject);
  }
}
