import {
  describeCommonOptions,
  describeSchema,
  RbfError,
  type Registry,
  type Trainer,
} from "@rbf/core";
import { CommanderError } from "commander";
import { kebabCase, type RbfCommand } from "./command.js";
import { DEFAULT_TRAINER, loadRegistry, loadTrainer, peekFlag } from "./plugins.js";
import { addSchemaFlags } from "./schema-flags.js";

export interface TrainerChoice {
  readonly trainer: Trainer;
  /** Whether the user chose it. */
  readonly isNamed: boolean;
  readonly registry: Registry;
  readonly options: Record<string, unknown>;
}

/** Says which trainers have a flag that the chosen one lacks. */
async function explainFlag(error: unknown, args: string[], chosen: string): Promise<unknown> {
  const flag = error instanceof CommanderError && /unknown option '--([\w-]+)/.exec(error.message);
  if (!flag) return error;
  const owners = (await loadRegistry(args)).trainers
    .filter(({ options }) =>
      describeSchema(options).some(({ name }) => kebabCase(name) === flag[1]),
    )
    .map(({ name }) => name);
  if (owners.length === 0) return error;
  const message = `Trainer "${chosen}" has no --${flag[1]}. Leave it out, or give --trainer one of: ${owners.join(", ")}.`;
  return new RbfError("bad-option", message);
}

/**
 * Adds `--trainer` and the chosen trainer's flags, after the command's own. `common` picks among
 * the options that all trainers take.
 */
export async function addTrainerFlags(
  command: RbfCommand,
  args: string[],
  common: (name: string) => boolean = () => true,
): Promise<() => Promise<TrainerChoice>> {
  const named = peekFlag(args, "trainer").at(-1);
  const name = named ?? DEFAULT_TRAINER;
  command.option(
    "--trainer <name>",
    `a name from "rbf list trainers"; with --help, shows its flags (default: ${DEFAULT_TRAINER})`,
  );
  const readCommon = addSchemaFlags(
    command,
    describeCommonOptions().filter((option) => common(option.name)),
    "Options of every trainer:",
  );
  const loading = loadTrainer(args, name);
  // The general help is still of use when the default trainer is not installed.
  const wantsHelp = args.some((arg) => ["help", "--help", "-h"].includes(arg));
  const loaded = await (wantsHelp && !named ? loading.catch(() => undefined) : loading);
  const own = loaded ? describeSchema(loaded.trainer.options) : [];
  const readOwn = addSchemaFlags(command, own, `Options of ${name}:`, name);
  command.explain = (error) => explainFlag(error, args, name);

  return async () => {
    const { trainer, registry } = await loading;
    const options = { ...(await readCommon(registry)), ...(await readOwn(registry)) };
    return { trainer, isNamed: named !== undefined, registry, options };
  };
}
