"""Saves a CSV file as Parquet with pyarrow's defaults, but as one row group."""

import sys

import pyarrow.csv
import pyarrow.parquet

table = pyarrow.csv.read_csv(sys.argv[1])
pyarrow.parquet.write_table(table, sys.argv[2], row_group_size=table.num_rows)
