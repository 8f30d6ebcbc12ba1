import { existsSync } from "node:fs";
import { Command, Option, type ParseOptionsResult } from "commander";

/** Gives a command its arguments, flags and action. `args` is the whole command line. */
export type Definition = (command: RbfCommand, args: string[]) => void | Promise<void>;

export class RbfCommand extends Command {
  /** The flag of each library option that has another name here. */
  readonly flagNames = new Map<string, string>();
  /** A chance to replace an error with a more helpful one. */
  explain?: (error: unknown) => Promise<unknown>;

  override createCommand(name?: string): RbfCommand {
    return new RbfCommand(name);
  }

  examples(...lines: string[]): this {
    return this.addHelpText("after", `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`);
  }

  /** The flag that sets a library option, if this command has one. */
  flagFor(option: string): string | undefined {
    const flag = this.flagNames.get(option) ?? `--${kebabCase(option)}`;
    const known = [...this.options, ...(this.parent?.options ?? [])];
    return known.some(({ long }) => long === flag) ? flag : undefined;
  }

  /** The files that this run reads. */
  inputFiles(): string[] {
    const values = this.optsWithGlobals<Record<string, string | string[] | undefined>>();
    const named = this.options
      .filter(({ flags }) => /<(file|model)>/.test(flags))
      .map((option) => values[option.attributeName()] ?? []);
    const positional = this.args.filter((_, i) =>
      /^(file|model)$/.test(this.registeredArguments[i]?.name()),
    );
    return [...positional, ...named, values.plugin ?? []].flat();
  }

  /** In `--target y data.csv` the list has taken the file too, so it is given back. */
  override parseOptions(args: string[]): ParseOptionsResult {
    const parsed = super.parseOptions(args);
    const wanted = this.registeredArguments.filter(({ required }) => required).length;
    for (const option of this.options.filter(({ variadic }) => variadic)) {
      const values = (this.getOptionValue(option.attributeName()) ?? []) as string[];
      const endsWithFile = () => values.at(-1) === "-" || existsSync(values.at(-1)!);
      while (this.args.length + parsed.operands.length < wanted && values.length > 1) {
        if (!endsWithFile()) break;
        parsed.operands.push(values.pop()!);
        parsed.operands.sort((a, b) => args.indexOf(a) - args.indexOf(b));
      }
    }
    return parsed;
  }
}

export function kebabCase(name: string): string {
  return name.replace(/([a-z\d])([A-Z])/g, "$1-$2").toLowerCase();
}

export function choiceOption(flags: string, description: string, choices: readonly string[]) {
  return new Option(flags, description).choices(choices);
}
