import { RbfError, suggest } from "../base/errors.js";

/** Checks by name. Each throws if its subject breaks the contract. */
export type Checks<Subject> = Readonly<Record<string, (subject: Subject) => void>>;

export function ensure(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

/** Throws unless each value is within `tolerance` of its partner. NaN is never close. */
export function ensureClose(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  tolerance: number,
  fault: string,
): void {
  for (let i = 0; i < expected.length; i++) {
    if (Math.abs(actual[i] - expected[i]) <= tolerance) continue;
    throw new Error(`${fault} (got ${actual[i]}, expected ${expected[i]}).`);
  }
}

/** Runs every check that is not skipped, then throws one error that names all that failed. */
export function runChecks<Subject>(
  title: string,
  checks: Checks<Subject>,
  subject: Subject,
  skip: readonly string[] = [],
): void {
  const names = Object.keys(checks);
  const unknown = skip.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const message = `There is no check "${unknown}". ${suggest(unknown, names)}`;
    throw new RbfError("unknown-name", message, { option: "skip" });
  }
  const failures = names.flatMap((name) => {
    try {
      if (!skip.includes(name)) checks[name](subject);
      return [];
    } catch (error) {
      return [{ name, error }];
    }
  });
  if (failures.length === 0) return;
  const lines = failures.map(
    ({ name, error }) => `- ${name}: ${error instanceof Error ? error.message : String(error)}`,
  );
  const heading = `${title} failed ${failures.length} of ${names.length} checks:`;
  throw new RbfError("bad-plugin", [heading, ...lines].join("\n"), { cause: failures[0].error });
}
