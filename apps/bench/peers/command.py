"""What a Python user would write in place of `rbf train` and `rbf predict`."""

import json
import pickle
import sys

import numpy as np

import methods

if sys.argv[1] == "train":
    _, _, data, model, method, options = sys.argv
    table = np.loadtxt(data, delimiter=",", skiprows=1)
    with open(model, "wb") as file:
        pickle.dump(getattr(methods, method)(table[:, :-1], table[:, -1], **json.loads(options)), file)
else:
    _, _, model, data, out = sys.argv
    with open(model, "rb") as file:
        predict = pickle.load(file)
    table = np.loadtxt(data, delimiter=",", skiprows=1)
    np.savetxt(out, np.column_stack([table, predict(table[:, :-1])]), delimiter=",", fmt="%.17g")
