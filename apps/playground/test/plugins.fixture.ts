/** A plugins.js with a kernel, a data set, and a trainer that never yields. */
export const PLUGINS = `
const schema = (properties) => ({ "~standard": { version: 1, vendor: "test", validate: (value) => ({ value }),
  jsonSchema: { input: () => ({ properties }) } } });
const stubborn = { name: "stubborn", description: "Never yields", options: schema({ grit: { type: "number", common: true } }),
  *fit() { for (;;); } };
const line = { name: "line", description: "A line", options: schema({}), target: ["b"], load: () => ({ rows: 4,
  columns: ["a", "b"].map((name) => ({ name, type: "number", values: Float64Array.of(1, 2, 3, 5) })) }) };
export default [{ name: "mine", trainers: [stubborn], datasets: [line], kernels: [{ name: "tent", evaluate: (t) => Math.exp(-Math.sqrt(t)) }] }];`;
