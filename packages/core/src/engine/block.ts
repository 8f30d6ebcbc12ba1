/** A rectangle of engine memory, as plain numbers that can be sent to a worker. */
export interface Block {
  /** @internal In bytes. */
  readonly address: number;
  readonly rows: number;
  readonly columns: number;
  /** @internal Values from one row to the next. */
  readonly rowStep: number;
  /** @internal Values from one column to the next. */
  readonly columnStep: number;
}

export function blockAt(address: number, rows: number, columns: number): Block {
  return { address, rows, columns, rowStep: columns, columnStep: 1 };
}

export function addressIn(block: Block, row: number, column: number): number {
  return block.address + 8 * (row * block.rowStep + column * block.columnStep);
}

/** The part that starts at (`row`, `column`), cut off at the block's edges. */
export function partOf(
  block: Block,
  row: number,
  column: number,
  rows = Infinity,
  columns = Infinity,
): Block {
  return {
    address: addressIn(block, row, column),
    rows: Math.min(rows, block.rows - row),
    columns: Math.min(columns, block.columns - column),
    rowStep: block.rowStep,
    columnStep: block.columnStep,
  };
}

export function transposed({ address, rows, columns, rowStep, columnStep }: Block): Block {
  return { address, rows: columns, columns: rows, rowStep: columnStep, columnStep: rowStep };
}
