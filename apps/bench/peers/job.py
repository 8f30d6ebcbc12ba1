"""One side of one row of the speed table, in Python. src/speed/job.ts is its twin."""

import json
import resource
import sys
import time
from pathlib import Path

import numpy as np

import methods


def fastest(work):
    """The rule of src/timing.ts."""
    taken = []
    while True:
        start = time.perf_counter()
        result = work()
        taken.append(time.perf_counter() - start)
        if sum(taken) > (10 if len(taken) < 3 else 2):
            return min(taken), result


job = json.loads(sys.argv[1])
x, y, query, truth = (np.fromfile(Path(job["folder"], name)) for name in ("x", "y", "query", "truth"))
x, query = (rows.reshape(-1, job["inputs"]) for rows in (x, query))


def fit():
    return getattr(methods, job["method"])(x, y, **job["options"])


if job["timed"] == "fit":
    seconds, predict = fastest(fit)
    predicted = predict(query)
else:
    fitted = fit() if job["timed"] == "predict" else None
    seconds, predicted = fastest(lambda: (fitted or fit())(query))

error = float(np.sqrt(np.mean((predicted - truth) ** 2)))
peak = 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(json.dumps({"seconds": seconds, "error": error, "bytes": peak}))
