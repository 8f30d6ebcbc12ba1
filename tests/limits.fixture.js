// Prints how each trainer answers jobs that are past its limits, a line of JSON for each.
import { createRandom, describeSchema, train } from "../packages/core/dist/index.js";
import { registry } from "../scripts/generated-sections.js";

const random = createRandom(1);
const noise = (rows, columns) => ({
  data: Float64Array.from({ length: rows * columns }, () => random.uniform()),
  columns,
});
const table = (rows, inputs) => ({ x: noise(rows, inputs), y: noise(rows, 1) });
const labels = Array.from({ length: 5000 }, (_, i) => `class ${i}`);
const far = table(30, 2);
// Not a round power of ten, which would be a no-data code.
far.x.data[0] = 3e100;

const jobs = {
  "5,000 classes": [{ x: noise(5000, 1), y: labels }, {}],
  "degree 1,000": [table(30, 2), { degree: 1000 }],
  "degree 10 in 50 inputs": [table(30, 50), { degree: 10 }],
  "degree 10 on 3 rows": [table(3, 4), { degree: 10 }],
  "a tail that overflows": [far, { degree: 5, scale: "none" }],
  "a billion units on 12 rows": [table(12, 1), { units: 1e9 }],
};

for (const trainer of registry.trainers) {
  const known = new Set(["scale", ...describeSchema(trainer.options).map(({ name }) => name)]);
  for (const [job, [data, options]] of Object.entries(jobs)) {
    if (!Object.keys(options).every((name) => known.has(name))) continue;
    let answer;
    try {
      answer = { units: train(trainer, data, options).report.units };
    } catch (error) {
      answer = { error: error.name, code: error.code };
    }
    const megabytes = process.resourceUsage().maxRSS / 1024;
    console.log(JSON.stringify({ trainer: trainer.name, job, ...answer, megabytes }));
  }
}
