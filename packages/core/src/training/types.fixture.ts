// Never run: types.test.ts only compiles it.
import { loadModel, train, trainAsync, type Label, type Model } from "../index.js";
import { spline } from "../testing/spline.fixture.js";

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function is<Wanted>(): <Found>(value: Found, same: Same<Found, Wanted>) => void;
declare const signal: AbortSignal;

const x = [[0], [1]];
const model = train(spline, { x, y: [0, 1] }, { ridge: 1, seed: 1 });
is<Float64Array>()(model.predict(x), true);
is<number>()(model.predictOne([0.5]), true);
is<number[][]>()(model.gradient(x), true);
is<Float64Array>()(model.predictInterval(x, { level: 0.9 }).lower, true);

const several = train(spline, { x, y: x });
is<number[][]>()(several.predict(x), true);
is<number[][]>()(several.predictInterval(x).upper, true);

const classes = train(spline, { x, y: ["a", "b"] });
is<Label[]>()(classes.predict(x), true);
is<number[][]>()(classes.predictProbabilities(x), true);
is<Label[]>()(train(spline, { x, y: [0, 1] }, { task: "classification" }).predict(x), true);

const watched = trainAsync(
  spline,
  { x: [0, 1], y: new Float64Array(2) },
  { signal, onProgress: ({ step }) => is<number>()(step, true) },
);
is<Promise<Model<"number">>>()(watched, true);

// Any model can be passed where some model is wanted.
export const all: Model[] = [
  model,
  several,
  classes,
  train(spline, { rows: [{ a: 1 }], target: "a" }),
];
is<Model>()(loadModel(JSON.stringify(model)), true);
is<number>()(loadModel<"number">(model.toBytes()).predictOne({ x0: 1 }), true);

// @ts-expect-error: there is no such option
train(spline, { x, y: [0, 1] }, { units: 3 });
// @ts-expect-error: it takes a number
train(spline, { x, y: [0, 1] }, { ridge: "auto" });
// @ts-expect-error: the targets are missing
train(spline, { x });
