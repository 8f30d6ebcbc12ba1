import { fillTask, sumTask } from "./activations.js";
import { nearestTask } from "./nearest.js";
import { nearSumTask } from "./near-sums.js";
import { productTask } from "./product.js";
import { substitutionTask } from "./substitution.js";
import { symmetricSumTask } from "./symmetric-sums.js";
import { vectorProductTask } from "./vector-product.js";
import { Board } from "./board.js";
import { onWorkerStart } from "./host.js";
import { Thread, type Task } from "./thread.js";

const engineTasks = [
  fillTask,
  sumTask,
  nearestTask,
  nearSumTask,
  productTask,
  substitutionTask,
  symmetricSumTask,
  vectorProductTask,
];

/** Makes this thread a worker that knows the engine's tasks, and any others given. */
export function serve(...others: Task<never>[]): void {
  onWorkerStart(({ module, memory, index, generation }) =>
    new Board(new Thread(module, memory, index), generation).serve([...engineTasks, ...others]),
  );
}
