import type { Table } from "@rbf/core";
import type * as z from "zod";

export interface Dataset {
  readonly name: string;
  readonly description: string;
  readonly options: z.ZodObject;
  readonly target: string[];
  readonly credit?: string;
  load(options?: unknown): Table | Promise<Table>;
  truth?(row: ArrayLike<number>): number;
}
