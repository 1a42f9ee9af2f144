"""Times scikit-learn's AUC on the input that peers.ts wrote, and prints the time with its answer as JSON."""

import json
import statistics
import sys
import timeit

import numpy as np
from sklearn.metrics import roc_auc_score

outcome, score, _ = np.fromfile(f"{sys.argv[1]}/million.bin").reshape(3, -1)
answer: float = roc_auc_score(outcome, score)
seconds: list[float] = timeit.repeat(lambda: roc_auc_score(outcome, score), number=1, repeat=5)
print(json.dumps({"sklearn": {"ms": 1000 * statistics.median(seconds), "answer": answer}}))
