import { fillTask, sumTask } from "./activations.js";
import { Board } from "./board.js";
import { onWorkerStart } from "./host.js";
import { nearSumTask } from "./near-sums.js";
import { nearestTask } from "./nearest.js";
import { productTask } from "./product.js";
import { substitutionTask } from "./substitution.js";
import { symmetricSumTask } from "./symmetric-sums.js";
import { Thread, type ParallelTask } from "./thread.js";
import { vectorProductTask } from "./vector-product.js";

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
export function serve(...others: ParallelTask<never>[]): void {
  onWorkerStart(({ module, memory, index, generation }) =>
    new Board(new Thread(module, memory, index), generation).serve([...engineTasks, ...others]),
  );
}
