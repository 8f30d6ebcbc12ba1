import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

test("results and options have the types that the data and the trainer imply", () => {
  const path = join(import.meta.dirname, "types.fixture.ts");
  const program = ts.createProgram([path], {
    strict: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const faults = program
    .getSemanticDiagnostics(program.getSourceFile(path))
    .map(({ file, start, messageText }) => {
      const { line } = file.getLineAndCharacterOfPosition(start);
      return `${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
    });
  expect(faults).toEqual([]);
});
