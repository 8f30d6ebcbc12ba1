import { loadModel, train } from "@rbf/core";
import { exact } from "@rbf/train-exact";

/** Trains, saves, loads and predicts, on enough rows to start threads. Gives the error. */
export function fit() {
  const x = Array.from({ length: 900 }, (_, i) => [(i % 30) / 10, Math.floor(i / 30) / 10]);
  const surface = ([a, b]) => Math.sin(a) * b;
  const model = train(exact, { x, y: x.map(surface) }, { kernel: "thin-plate" });
  const point = [1.25, 2.05];
  return Math.abs(loadModel(JSON.stringify(model)).predictOne(point) - surface(point));
}
