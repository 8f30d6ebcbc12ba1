import { checkTrainer } from "@rbf/core/testing";
import { test } from "vitest";
import { gradient } from "./gradient.js";

test.each([
  ["auto", undefined],
  ["lbfgs", 60],
  ["adam", 40],
  ["batch", 100],
  ["sample", 6],
])("method %s keeps the trainer's contract", (method, epochs) => {
  checkTrainer(gradient, { options: { method, epochs } });
});
