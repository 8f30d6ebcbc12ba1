// Training on more rows than memory holds. The usual pipeline runs on a sample from the first pass,
// and the trainer then passes over all the rows.
import { counted, RbfError } from "../../base/errors.js";
import { pickValues } from "../../base/matrix.js";
import { createRandom } from "../../base/random.js";
import type { Repair } from "../../base/repair.js";
import { sum } from "../../base/statistics.js";
import { examplesOf, readExamples } from "../../data/examples.js";
import type { TrainingData } from "../../data/training-data.js";
import { poseProblem } from "../../frame/frame.js";
import { Model } from "../../model/model.js";
import type { Stream, Trainer } from "../../plugins/trainer.js";
import { readRun, type Run } from "../run.js";
import { runAsync, splitRunOptions } from "../running.js";
import { runSession, type SessionFit, type Training, type TrainingProgress } from "../session.js";
import type { TrainOptions } from "../train.js";
import { readBatch } from "./batch.js";
import { StreamReader, type Batches } from "./reader.js";
import { StreamSample } from "./sample.js";

// Repairs that count cells, which only the sample was searched for.
const COUNTED_IN_SAMPLE = new Set([
  "filled-missing",
  "rare-levels",
  "merged-labels",
  "no-data-code",
  "unwrapped-longitudes",
]);

/** The first pass. */
function* drawSample(reader: StreamReader, sample: StreamSample) {
  let leftOut = 0;
  let unusable: TrainingData | undefined;
  yield* reader.pass(function* (data) {
    const batch = readBatch(data);
    if (batch.rows > 0) sample.add(batch.data!);
    else if (batch.leftOut > 0) unusable ??= data;
    leftOut += batch.leftOut;
    yield;
    return batch.rows + batch.leftOut;
  });
  if (sample.rows > 0) return leftOut;
  // Reading such a batch by itself says what is wrong with it.
  if (unusable) readExamples(unusable);
  throw new RbfError("bad-data", "The batches have no rows. Give at least one.");
}

function* streamSteps<Options>(run: Run<Options>, reader: StreamReader): Training {
  const { trainer, own, settings } = run;
  if (!trainer.fitStream) {
    const message = `Trainer "${trainer.name}" needs all its rows at once. Use train, or a trainer that streams, such as kmeans.`;
    throw new RbfError("unsupported", message, { option: "trainer" });
  }
  const sample = new StreamSample(createRandom(settings.seed), settings.task === "classification");
  const leftOut = yield* drawSample(reader, sample) as Generator<TrainingProgress, number>;
  const { data, weights, isWeighted } = sample.data();

  const fitAllRows: SessionFit = (problem, frame) => {
    const weightScale =
      sum(problem.weights ?? [problem.x.rows]) / sum(pickValues(weights, problem.sourceRows));
    const pass: Stream["pass"] = (visit) =>
      reader.pass(function* (given) {
        const batch = readBatch(given, frame);
        if (batch.rows > 0) {
          const examples = examplesOf(batch.data!, undefined, frame);
          const { x, y } = poseProblem(problem.workspace, examples, frame);
          const stated = isWeighted
            ? (examples.weights ?? new Float64Array(x.rows).fill(1))
            : undefined;
          yield* visit({ x, y, weights: stated?.map((weight) => weight * weightScale) });
        }
        return batch.rows + batch.leftOut;
      });
    return trainer.fitStream!(problem, { rows: sample.rows, pass }, own);
  };
  const given = sample.isWhole && !isWeighted ? { ...data, weights: undefined } : data;
  const model = yield* runSession(run, given, sample.isWhole ? {} : { otherFit: fitAllRows });

  const { report } = model.definition;
  const among = `In a sample of ${counted(weights.length, "row")}: `;
  const repairs = report.repairs.map((repair): Repair => {
    const isPartial = !sample.isWhole && COUNTED_IN_SAMPLE.has(repair.kind);
    return isPartial ? { ...repair, message: among + repair.message } : repair;
  });
  const message = `Left out ${counted(leftOut, "row")} with no target or a weight of 0.`;
  if (leftOut > 0) repairs.unshift({ kind: "unusable-rows", count: leftOut, message });
  return new Model({ ...model.definition, report: { ...report, rows: sample.rows, repairs } });
}

/**
 * Fits a model to batches of rows, in memory that does not grow with them. `batches` is called once
 * for each pass, usually twice, and must give the same rows each time. They may come in any order.
 */
export async function trainStream<Input, Options>(
  trainer: Trainer<Input, Options>,
  batches: Batches,
  options?: TrainOptions<NoInfer<Input>>,
): Promise<Model> {
  const [steering, rest] = splitRunOptions(options);
  const reader = new StreamReader(batches);
  return runAsync(streamSteps(readRun(trainer, rest), reader), steering, reader);
}
