// A file's name is a promise about its content, which other programs rely on.
import { extname } from "node:path";
import { RbfError } from "@rbf/core";

/** The endings of each format that some command writes, the usual one first. */
const ENDINGS = {
  csv: [".csv"],
  tsv: [".tsv"],
  json: [".json"],
  parquet: [".parquet", ".parq", ".pq"],
  asc: [".asc"],
  rbf: [".rbf"],
  svg: [".svg"],
  html: [".html", ".htm"],
  js: [".js", ".mjs"],
  python: [".py"],
  c: [".c", ".h"],
  glsl: [".glsl", ".frag", ".vert"],
  onnx: [".onnx"],
};

type Format = keyof typeof ENDINGS;

const TABLE_FORMATS = ["csv", "tsv", "json", "parquet"] as const;

const FORMATS = {
  table: TABLE_FORMATS,
  grid: ["asc", ...TABLE_FORMATS],
  model: ["json", "rbf"],
  plot: ["svg", "html"],
  program: ["js", "python", "c", "glsl", "onnx"],
} as const satisfies Record<string, readonly Format[]>;

export type OutputKind = keyof typeof FORMATS;

/** What a user might hope for, and no command writes. Any other ending, such as .v2, says nothing. */
const FOREIGN_ENDINGS = Object.values({
  tables: "xls xlsx xlsm xlsb ods numbers arrow feather orc avro jsonl ndjson arff svm libsvm",
  data: "xml yaml yml toml sql sqlite db duckdb dbf npy npz mat h5 hdf hdf5 rds rda rdata dta sav sas7bdat",
  maps: "tif tiff geotiff img grd bil flt nc zarr grib grib2 shp gpkg geojson topojson kml kmz gml gpx fgb",
  meshes: "obj ply stl off gltf glb fbx dae 3mf dxf dwg vtk vti vtp vtu vts las laz",
  pictures: "png jpg jpeg gif bmp webp avif svgz eps ps pdf doc docx odt rtf ppt pptx tex",
  archives: "gz tgz bz2 xz zst lz4 zip 7z rar tar",
  models: "pkl pickle joblib pt pth safetensors pb tflite keras cbm pmml mlmodel",
  programs: "cjs wasm java cs go rs r jl f90 wgsl hlsl ipynb",
}).flatMap((names) => names.split(" ").map((name) => `.${name}`));

const endingOf = (path: string) => extname(path).toLowerCase();

/** The format of this kind that a name asks for, if it asks for one. */
export function formatByEnding<Kind extends OutputKind>(
  path: string,
  kind: Kind,
): (typeof FORMATS)[Kind][number] | undefined {
  const formats: readonly Format[] = FORMATS[kind];
  return formats.find((format) => ENDINGS[format].includes(endingOf(path))) as never;
}

/** Refuses a name that promises another format than those of `kind`, or than the `chosen` one. */
export function checkEnding(flag: string, path: string, kind: OutputKind, chosen?: string): void {
  const ending = endingOf(path);
  if (![...FOREIGN_ENDINGS, ...Object.values(ENDINGS).flat()].includes(ending)) return;
  // Beside a format that is no table, "csv" stands for every table.
  const choice: readonly string[] | undefined =
    chosen === "csv" ? TABLE_FORMATS : chosen ? [chosen] : undefined;
  const formats = FORMATS[kind].filter((format) => choice?.includes(format) ?? true);
  if (formats.some((format) => ENDINGS[format].includes(ending))) return;
  const usual = formats.map((format) => ENDINGS[format][0]);
  const list = usual.join(", ").replace(/, (?=\S+$)/, " or ");
  const what = chosen ? `A ${kind} in the format "${chosen}"` : `A ${kind}`;
  throw new RbfError("bad-option", `${what} is not written as ${ending}. End ${flag} in ${list}.`);
}
