// Learns a pump's power draw from a stream of readings while the pump wears, and survives a restart.
import { createLearner, createRandom, loadLearner } from "@rbf/core";
import { mran } from "@rbf/train-growing";

const READINGS = 12_000;
const REPORT_EVERY = 2000;

function* readings() {
  const random = createRandom(1);
  for (let i = 0; i < READINGS; i++) {
    const rpm = random.uniform(1000, 3000);
    const valve = random.uniform(0.1, 1);
    const wear = i / READINGS;
    const watts = 900 * (rpm / 3000) ** 3 * (0.4 + valve) * (1 + 0.3 * wear) + 5 * random.normal();
    yield { inputs: { rpm, valve }, watts };
  }
}

let learner = createLearner(mran, { units: 30 });
let frozen;
let squares = { learner: 0, frozen: 0 };
const rms = (total) => Math.sqrt(total / REPORT_EVERY).toFixed(1);

console.log("readings\tunits\tlearner's error (W)\tfrozen model's error (W)");
for (const { inputs, watts } of readings()) {
  // Predicting before learning gives an error on data that the learner has not seen.
  squares.learner += (learner.predictOne(inputs) - watts) ** 2;
  if (frozen) squares.frozen += (frozen.predictOne(inputs) - watts) ** 2;
  learner.update(inputs, watts);
  if (learner.samples % REPORT_EVERY > 0) continue;

  const errors = [rms(squares.learner), frozen ? rms(squares.frozen) : "-"];
  console.log([learner.samples, learner.units, ...errors].join("\t"));
  squares = { learner: 0, frozen: 0 };
  frozen ??= learner.model();

  // The text could go to a file or a database; the learner goes on exactly where it left off.
  const saved = JSON.stringify(learner.state());
  learner = loadLearner(mran, saved);
}
