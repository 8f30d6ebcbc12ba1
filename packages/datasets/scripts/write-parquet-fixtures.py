"""Writes the Parquet files that the tests read. Needs pandas and pyarrow."""

from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

folder = Path(__file__).parent / "../src/read/fixtures"
rows = range(100)


def with_nulls(value, kind=None):
    return pa.array([None if i % 7 == 3 else value(i) for i in rows], kind)


table = pa.table(
    {
        "id": pa.array([1234567890123456781 + i for i in rows]),
        "serial": pa.array([2**64 - 1 - i for i in rows], pa.uint64()),
        "x": with_nulls(lambda i: i / 8),
        "single": with_nulls(lambda i: i / 10, pa.float32()),
        "half": pa.array(np.array([-i / 4 for i in rows], "float16")),
        "price": with_nulls(lambda i: Decimal(i - 2) / 100, pa.decimal128(30, 2)),
        "ok": with_nulls(lambda i: i % 2 == 1),
        "at": with_nulls(lambda i: 1709288100123456789 + i * 10**9, pa.timestamp("ns", "UTC")),
        "day": with_nulls(lambda i: 19783 + i, pa.date32()),
        "clock": with_nulls(lambda i: i * 60_000, pa.time32("ms")),
        "kind": with_nulls(lambda i: "café" if i % 2 else "tea").dictionary_encode(),
        "tags": with_nulls(lambda i: [i, i + 1][: i % 3]),
        "none": pa.nulls(len(rows)),
    }
)
codecs = ["snappy", "zstd", "gzip", "brotli", "none", "snappy", "zstd", "gzip", "lz4"]
pq.write_table(
    table,
    folder / "types.parquet",
    compression={"none": "lz4", **dict(zip(table.column_names, codecs))},
    row_group_size=70,
    data_page_size=64,
    write_batch_size=30,
    write_statistics=False,
    store_schema=False,
)
pq.write_table(
    table.select(["at", "x"]),
    folder / "int96.parquet",
    use_deprecated_int96_timestamps=True,
    use_dictionary=False,
    data_page_version="2.0",
)
frame = pd.DataFrame({"zone": pd.Categorical(["1", "2", "1"]), "y": [0.5, 1.5, 2.5]}, [7, 3, 9])
frame.to_parquet(folder / "pandas-index.parquet")
