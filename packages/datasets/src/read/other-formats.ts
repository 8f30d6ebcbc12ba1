// Files that are not read, named by their signatures, each with a way to a file that is.
import { RbfError } from "@rbf/core";
import { signature } from "./bytes.js";

const RESAVE = "Save it as xlsx or CSV.";
const UNPACK = "Unpack it, and give the table inside.";
const EXPORT = "Export the table as CSV or Parquet.";
const TO_POINTS = "Export its points as GeoJSON or CSV.";
const NO_TABLE = "Give a table, such as a CSV file.";

/* oxlint-disable no-control-regex */
const OTHER_FORMATS: readonly [start: RegExp, name: string, remedy: string][] = [
  [
    /^\xd0\xcf\x11\xe0/,
    "an older or password-protected Office file, such as xls",
    "Save it as CSV, or as xlsx with no password.",
  ],
  [/^PK\x03\x04.*opendocument\.spreadsheet/s, "an ods spreadsheet", RESAVE],
  [
    /^PK\x03\x04.*(\[Content_Types\]|opendocument)/s,
    "an office document but not a workbook",
    "Copy its table to a spreadsheet, and save that as xlsx or CSV.",
  ],
  [/^PK(\x03\x04|\x05\x06)/, "a zip archive", UNPACK],
  [/^.{257}ustar[\0 ]/s, "a tar archive", UNPACK],
  [/^7z\xbc\xaf/, "a 7z archive", UNPACK],
  [/^Rar!\x1a/, "a RAR archive", UNPACK],
  [/^BZh\d1AY&SY/, "compressed with bzip2", UNPACK],
  [/^\xfd7zXZ/, "compressed with xz", UNPACK],
  [/^\x28\xb5\x2f\xfd/, "compressed with zstd", UNPACK],
  [/^\0\0\x27\x0a/, "a shapefile", TO_POINTS],
  [/^SQLite format 3\0.{52}GP/s, "a GeoPackage", TO_POINTS],
  [/^SQLite format 3\0/, "an SQLite database", EXPORT],
  [/^\s*ncols\s+\d+\s+nrows\s/i, "an ESRI ASCII grid", "Export its cells as XYZ text or CSV."],
  [/^CDF[\x01\x02\x05]/, "NetCDF", EXPORT],
  [/^\x89HDF/, "HDF5 or NetCDF-4", EXPORT],
  [/^(ARROW1\0|\xff\xff\xff\xff..\0\0)/s, "Arrow or Feather", EXPORT],
  [/^PARE.{0,16}[\0-\x08]/s, "encrypted Parquet", "Write it again with no encryption."],
  [/^Obj\x01/, "Avro", EXPORT],
  [/^\x93NUMPY/, "a NumPy array", EXPORT],
  [/^\x80[\x02-\x05]/, "a Python pickle", EXPORT],
  [/^MATLAB \d\.\d MAT-file/, "a MATLAB file", EXPORT],
  [/^(RDX\d\n)?X\n\0\0\0/, "R data", EXPORT],
  [/^\$FL[23]@/, "SPSS data", EXPORT],
  [/^<stata_dta>/, "Stata data", EXPORT],
  [/^%PDF-\d/, "a PDF document", "Copy its table to a spreadsheet, and save that as xlsx or CSV."],
  [/^(II[*+]\0|MM\0[*+])/, "a TIFF image", "If it is a map, export its cells as XYZ text or CSV."],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, "an image", NO_TABLE],
  [
    /^(\xef\xbb\xbf)?\s*<(!doctype html|html|table)\b/i,
    "a web page",
    "Open it in a spreadsheet program, and save it as xlsx or CSV.",
  ],
  [/^(\xef\xbb\xbf)?\s*<\?xml\b/, "XML", EXPORT],
];
const UTF_16_MARK = /^(\xff\xfe|\xfe\xff)/;
const UNMARKED_UTF_16 = /^\0?([\t-~]\0){4}/;
const CONTROLS = /[\0-\x08\x0e-\x1f]/g;
/* oxlint-enable no-control-regex */

const SAMPLE_BYTES = 1000;
/** Text may use a control character or two, as a delimiter or to mark its end. */
const MOST_CONTROLS = 2;

/** Refuses the start of a file that is not text, unless its encoding says that it is. */
export function refuseOtherFormats(bytes: Uint8Array, encoding?: string): void {
  const start = signature(bytes, SAMPLE_BYTES);
  const [, name, remedy] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (name) throw new RbfError("bad-data", `The file is ${name}, which is not read. ${remedy}`);
  if (UTF_16_MARK.test(start) || /^(utf-?16|ucs|unicode|iso-2022)/i.test(encoding ?? "")) return;
  if (UNMARKED_UTF_16.test(start)) {
    const likely = start.startsWith("\0") ? "utf-16be" : "utf-16le";
    const message = `The file seems to be UTF-16 with no byte order mark. Name its encoding: ${likely}.`;
    throw new RbfError("bad-data", message, { option: "encoding" });
  }
  if (new Set(start.match(CONTROLS)).size > MOST_CONTROLS || start.split("\0").length > 2) {
    const message =
      "The file is not a table: it is not text, xlsx, Parquet or gzip. Check that it is the right file.";
    throw new RbfError("bad-data", message);
  }
}
