// Tables as people save them, each with the cells that it holds and the records that they mean.
import fc from "fast-check";

export const SOILS = ["clay", "sandy loam", "-ve", "peat; wet", 'the "best"', "Löß", "#2"];

export const trainingCsv = `soil,mass,depth,crop\n${Array.from({ length: 70 }, (_, i) => {
  const [mass, depth] = [1 + ((i * 5) % 11), ((i * 3) % 13) / 2];
  return `"${SOILS[i % 7].replaceAll('"', '""')}",${mass} kg,${depth},${(i % 7) + mass - depth}\n`;
}).join("")}`;

const tenths = (least, most) => fc.integer({ min: 10 * least, max: 10 * most }).map((n) => n / 10);
const orNull = (values) => fc.option(values, { freq: 6 });
const records = fc.record({
  soil: orNull(fc.constantFrom(...SOILS, "chalk")),
  mass: orNull(tenths(-2, 12)),
  depth: orNull(tenths(-1, 6)),
});

const digits = (length) =>
  fc.string({
    unit: fc.constantFrom(...Array.from("0123456789")),
    minLength: length,
    maxLength: length,
  });
/** What the columns that the model has no use for hold. */
const OTHER_CELLS = [
  digits(19),
  digits(5),
  digits(2).map((text) => `${text}%`),
  digits(3).map((text) => `$${text}`),
  fc.constantFrom("12e3", "1E5", "NA", "null", "TRUE", "03/04/2020", "+44 20 7946", "-", ""),
  fc.constantFrom("=1+1", "@home", "'=1+1", "'tis", "Total", "# of bags", "Source: ours", "mm", ""),
  fc.string({ unit: fc.constantFrom(...Array.from('ab é,;|\t"\n')), maxLength: 6 }),
];
const OTHER_NAMES = ["id", "id", "", "zip code", " note ", "predicted_crop", "price, net", "2024"];

const styles = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|"),
  decimal: fc.constantFrom(".", ","),
  lineEnd: fc.constantFrom("\n", "\r\n"),
  byteOrderMark: fc.boolean(),
  quotesAll: fc.boolean(),
  endsLastLine: fc.boolean(),
});

function toText(cells, { delimiter, lineEnd, byteOrderMark, quotesAll, endsLastLine }) {
  const written = (cell) =>
    quotesAll || /["\n]/.test(cell) || cell.includes(delimiter)
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const lines = cells.map((row) => row.map(written).join(delimiter));
  return (byteOrderMark ? "\uFEFF" : "") + lines.join(lineEnd) + (endsLastLine ? lineEnd : "");
}

const otherColumns = (rows) =>
  fc.array(
    fc.tuple(
      fc.constantFrom(...OTHER_NAMES),
      fc
        .constantFrom(...OTHER_CELLS)
        .chain((cell) => fc.array(cell, { minLength: rows, maxLength: rows })),
      fc.nat(3),
    ),
    { maxLength: 4 },
  );

/** A null among the records is a row with nothing in any cell. */
export const messyTables = fc
  .array(orNull(records), { maxLength: 30 })
  .chain((rows) => fc.tuple(fc.constant(rows), otherColumns(rows.length), styles))
  .map(([rows, others, style]) => {
    const number = (value, unit = "") =>
      value === null ? "" : value.toFixed(2).replace(".", style.decimal) + unit;
    const meant = rows.map((row) => row ?? { soil: null, mass: null, depth: null });
    const columns = [
      ["soil", ...meant.map(({ soil }) => soil ?? "")],
      ["Mass", ...meant.map(({ mass }) => number(mass, " kg"))],
      ["depth", ...meant.map(({ depth }) => number(depth))],
    ];
    for (const [name, cells, place] of others) {
      columns.splice(place, 0, [name, ...cells.map((cell, i) => (rows[i] ? cell : ""))]);
    }
    const cells = columns[0].map((_, i) => columns.map((column) => column[i]));
    return { text: toText(cells, style), cells, records: meant, style };
  });
