// The worker threads' entry. The build bundles it into a string that the engine starts them from.
import { fillTask, sumTask } from "./engine/activations.js";
import { Board } from "./engine/board.js";
import { onWorkerStart } from "./engine/host.js";
import { nearestTask } from "./engine/nearest.js";
import { nearSumTask } from "./engine/near-sums.js";
import { productTask } from "./engine/product.js";
import { substitutionTask } from "./engine/substitution.js";
import { Thread } from "./engine/thread.js";
import { vectorProductTask } from "./engine/vector-product.js";
import { backpropagationTask } from "./fitting/backpropagation.js";
import { ballTask } from "./fitting/ball-fits.js";

const tasks = [
  nearSumTask,
  backpropagationTask,
  ballTask,
  fillTask,
  sumTask,
  nearestTask,
  productTask,
  substitutionTask,
  vectorProductTask,
];

onWorkerStart(({ module, memory, index }) =>
  new Board(new Thread(module, memory, index)).serve(tasks),
);
