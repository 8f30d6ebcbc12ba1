import type { OptionDescription } from "@rbf/core";

/** The file reader's options, for a form. */
export const readOptions: OptionDescription[] = [
  {
    name: "delimiter",
    type: "string",
    enum: [",", ";", "tab", "space", "|"],
    description: "What separates the cells.",
  },
  { name: "decimal", type: "string", enum: [".", ","], description: "The decimal mark." },
  {
    name: "dateOrder",
    type: "string",
    enum: ["dmy", "mdy", "ymd"],
    description: "The order of day, month and year.",
  },
  { name: "header", type: "integer", description: "The line of the column names, or 0 for none." },
  { name: "sheet", description: "A workbook's sheet, by name or number." },
  { name: "encoding", type: "string", description: "The text's encoding, such as windows-1252." },
  { name: "missing", type: "array", description: "Codes for an empty cell, such as -999." },
  {
    name: "text",
    type: "array",
    items: { type: "string" },
    description: "Columns to read as text.",
  },
];
