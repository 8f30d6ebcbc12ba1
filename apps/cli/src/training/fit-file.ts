// Fits a file whole or, if it is too large to hold, a batch at a time.
import {
  RbfError,
  train,
  trainAsync,
  trainStream,
  type Model,
  type Table,
  type TableData,
} from "@rbf/core";
import { requireMemory } from "@rbf/core/fitting";
import { estimateSize, readBatches, readTable, type BlobLike } from "@rbf/datasets/read";
import { chooseColumns, holdOut, type ColumnRoles, type Split } from "@rbf/jobs";
import { withRereadable } from "../files/rereadable.js";
import { DEFAULT_STREAMING_TRAINER, loadTrainer } from "../program/plugins.js";
import type { TrainerChoice } from "../program/trainer-flags.js";
import { withProgress } from "../terminal/progress.js";
import { isTerminal, notify } from "../terminal/text.js";
import { trainingReadOptions, type ColumnFlags } from "./columns.js";

const MOST_ROWS_HELD = 2_000_000;
const MOST_BYTES_HELD = 400e6;
// The file's bytes, its table, and the trainer's encoded and scaled copies.
const MEMORY_PER_BYTE = 4;

export interface FitFlags extends ColumnFlags {
  readonly stream?: boolean;
  readonly cv?: number | boolean;
  readonly inOrder?: boolean;
  readonly holdOut?: boolean;
  readonly out?: string;
}

export interface FileFit {
  readonly model: Model;
  readonly seconds: number;
  /** All rows or, if they were streamed, the first batch. */
  readonly table: Table;
  /** Absent if the rows were streamed. */
  readonly data?: TableData;
  /** Present if `--hold-out` kept rows out of the fit. */
  readonly split?: Split;
}

function labelFor(trainer: string, { out }: FitFlags): string {
  return `Training ${trainer}${out ? "" : " (unsaved: no --out)"}`;
}

async function fitWhole(file: BlobLike, flags: FitFlags, { trainer, options }: TrainerChoice) {
  const { table, notices } = await withProgress("Reading", () =>
    readTable(file, trainingReadOptions(flags)),
  );
  notify(...notices);
  const roles = chooseColumns(table, flags);
  const split = flags.holdOut ? holdOut(table, roles) : undefined;
  notify(...(split?.notices ?? []));
  const data = {
    rows: table,
    ...roles,
    ...(split && { rows: split.training, ignore: split.ignore }),
  };
  const started = performance.now();
  const model = await withProgress(labelFor(trainer.name, flags), (onProgress) =>
    // Pausing for the progress line costs a few percent.
    (isTerminal ? trainAsync : train)(trainer, data, { ...options, onProgress }),
  );
  return { model, seconds: (performance.now() - started) / 1000, table, data, split };
}

async function fitStreamed(file: BlobLike, flags: FitFlags, { trainer, options }: TrainerChoice) {
  if (!trainer.fitStream) {
    const message = `Trainer "${trainer.name}" needs all its rows at once. Leave --stream out, or give --trainer ${DEFAULT_STREAMING_TRAINER}.`;
    throw new RbfError("bad-option", message);
  }
  if (flags.cv || flags.inOrder) {
    const message = `${flags.cv ? "--cv" : "--in-order"} needs every row in memory, and this file is streamed. Leave it out, or add --no-stream.`;
    throw new RbfError("bad-option", message);
  }
  let first: { table: Table; roles: ColumnRoles } | undefined;
  async function* batches() {
    const isFirstPass = !first;
    for await (const { table, notices } of readBatches(file, trainingReadOptions(flags))) {
      if (isFirstPass) notify(...notices);
      first ??= { table, roles: chooseColumns(table, flags) };
      yield { rows: table, ...first.roles };
    }
  }
  const started = performance.now();
  const model = await withProgress(labelFor(trainer.name, flags), (onProgress) =>
    trainStream(trainer, batches, { ...options, onProgress }),
  );
  return { model, seconds: (performance.now() - started) / 1000, table: first!.table };
}

export function fitFile(
  path: string,
  flags: FitFlags,
  choice: TrainerChoice,
  args: string[],
): Promise<FileFit> {
  return withRereadable(path, async (file) => {
    const { rows, bytes } = await estimateSize(file);
    const canStream = !flags.holdOut && (!choice.isNamed || choice.trainer.fitStream !== undefined);
    const streams =
      flags.stream ?? (canStream && (rows > MOST_ROWS_HELD || bytes > MOST_BYTES_HELD));
    if (!streams) {
      const remedy = `Stream it with --trainer ${DEFAULT_STREAMING_TRAINER}.`;
      requireMemory(MEMORY_PER_BYTE * bytes, "Holding this file", remedy);
      return fitWhole(file, flags, choice);
    }
    const { trainer } = choice.isNamed
      ? choice
      : await loadTrainer(args, DEFAULT_STREAMING_TRAINER);
    if (!flags.stream) {
      notify(`The file is large, so ${trainer.name} streams it. --no-stream would hold it whole.`);
    }
    return fitStreamed(file, flags, { ...choice, trainer });
  });
}
