import { train, type Trainer } from "@rbf/core";
import { createMatrix } from "@rbf/core/fitting";
import { exact } from "@rbf/train-exact";

const data = { x: createMatrix(3, 1), y: [1, 2, 3] };
export const trainer: Trainer = exact;
export const predictions: Float64Array = train(exact, data, { width: 1 }).predict([0.5]);

// Were the types lost, all would be `any` and these would pass.
// @ts-expect-error: a width is a number
train(exact, data, { width: "wide" });
// @ts-expect-error: there is no such option
train(exact, data, { widht: 1 });
