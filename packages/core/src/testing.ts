// Conformance checks for kernels and trainers. They need no test runner.
export { checkKernel } from "./testing/check-kernel.js";
export { checkTrainer, type TrainerCheckSettings } from "./testing/check-trainer.js";
