"""The peers. Each fits x and y, and returns a function that predicts.

Libraries are imported where they are used, so that a timed command loads only what it needs.
"""

from functools import partial

import numpy as np


def interpolator(x, y, **options):
    from scipy.interpolate import RBFInterpolator

    return RBFInterpolator(x, y, **options)


def kernel_ridge(x, y, width, smoothing):
    from sklearn.kernel_ridge import KernelRidge

    return KernelRidge(kernel="rbf", gamma=width**-2, alpha=smoothing).fit(x, y).predict


def _activations(rows, centers, width):
    from sklearn.metrics.pairwise import rbf_kernel

    return rbf_kernel(rows, centers, gamma=width**-2)


def _through(model, centers, width, rows):
    return model.predict(_activations(rows, centers, width))


def _ridge_on(centers, x, y, width, smoothing):
    from sklearn.linear_model import Ridge

    return partial(_through, Ridge(alpha=smoothing).fit(_activations(x, centers, width), y), centers, width)


def kmeans_ridge(x, y, units, width, smoothing):
    from sklearn.cluster import KMeans

    return _ridge_on(KMeans(units, random_state=0).fit(x).cluster_centers_, x, y, width, smoothing)


def sampled_ridge(x, y, units, width, smoothing):
    return _ridge_on(np.random.default_rng(0).choice(x, units, replace=False), x, y, width, smoothing)


def sofm_ridge(x, y, units, width, smoothing):
    """A numpy baseline: Kohonen's chain, 20 steps a row."""
    random = np.random.default_rng(0)
    centers, chain, steps = random.choice(x, units, replace=False), np.arange(units), 20 * len(x)
    schedule = zip(np.geomspace(0.5, 0.01, steps), np.geomspace(units / 2, 0.1, steps), random.choice(x, steps))
    for rate, reach, row in schedule:
        toward = row - centers
        winner = np.einsum("ij,ij->i", toward, toward).argmin()
        centers += (rate * np.exp(-0.5 * ((chain - winner) / reach) ** 2))[:, None] * toward
    return _ridge_on(centers, x, y, width, smoothing)


def matching_pursuit(x, y, units, width):
    from sklearn.linear_model import OrthogonalMatchingPursuit

    model = OrthogonalMatchingPursuit(n_nonzero_coefs=units, precompute=False)
    return partial(_through, model.fit(_activations(x, x, width), y), x, width)


def kernel_average(x, y, width):
    """A numpy baseline for grnn."""

    def predict(rows):
        activations = _activations(rows, x, width)
        return activations @ y / activations.sum(1)

    return predict


def _distances(rows, centers, widths):
    t = rows @ (-2 * centers.T)
    t += (rows * rows).sum(1)[:, None]
    t += (centers * centers).sum(1)
    t *= widths**-2.0
    return t


def batch_descent(x, y, units, width, rate, epochs):
    """A numpy baseline: batch descent on centers, widths and weights, all sums as matrix products."""
    centers, widths, weights = x[:units].copy(), np.full(units, float(width)), np.zeros(units)
    moments = np.column_stack([np.ones(len(x)), (x * x).sum(1), x])
    for _ in range(epochs):
        h = _distances(x, centers, widths)
        np.exp(np.negative(h, out=h), out=h)
        sums = h.T @ (moments * (y - h @ weights)[:, None])
        mass, square, first = sums[:, 0], sums[:, 1], sums[:, 2:]
        spread = square - 2 * (first * centers).sum(1) + mass * (centers * centers).sum(1)
        centers = centers + (2 * rate * weights / widths**2)[:, None] * (first - mass[:, None] * centers)
        widths = widths + 2 * rate * weights * spread / widths**3
        weights = weights + rate * mass
    return lambda rows: np.exp(-_distances(rows, centers, widths)) @ weights


def kalman_network(x, y, units, first, distance, symmetric):
    """A numpy baseline: a resource-allocating network with a Kalman filter, perhaps on symmetric BLAS."""
    from scipy.linalg.blas import dsymv, dsyr

    mean, spread, group = y.mean(), y.std(), x.shape[1] + 2
    unit = np.sqrt(x.var(0).mean())
    x, first, distance = x / unit, first / unit, distance / unit
    state, covariance = np.zeros(1 + units * group), np.eye(1 + units * group, order="F")
    table, slopes, count = state[1:].reshape(units, group), np.zeros(len(state)), 0
    slopes[0], diagonal = 1, np.einsum("ii->i", covariance)
    for row, target in zip(x, (y - mean) / spread):
        weights, widths, centers = table[:count, 0], table[:count, 1], table[:count, 2:]
        toward = row - centers
        squares = np.einsum("ij,ij->i", toward, toward)
        h = np.exp(-squares / widths**2)
        error = target - state[0] - h @ weights
        if count < units and (nearest := np.sqrt(squares.min()) if count else first) > distance:
            table[count] = error, 0.87 * nearest, *row
            count += 1
            continue
        pull = 2 * weights * h / widths**2
        of_unit = slopes[1 : 1 + count * group].reshape(count, group)
        of_unit[:, 0], of_unit[:, 1], of_unit[:, 2:] = h, pull * squares / widths, pull[:, None] * toward
        gain = dsymv(1, covariance, slopes) if symmetric else covariance @ slopes
        variance = 1 + slopes @ gain
        state += gain * (error / variance)
        if symmetric:
            dsyr(-1 / variance, gain, a=covariance, overwrite_a=True)
        else:
            covariance -= np.outer(gain, gain / variance).T
        diagonal += 2e-4 * (diagonal < 1)
    weights, widths, centers = table[:count, 0], table[:count, 1], table[:count, 2:]
    return lambda rows: mean + spread * (state[0] + np.exp(-_distances(rows / unit, centers, widths)) @ weights)


def gaussian_process(x, y):
    """One width per input, learned on up to 1,500 rows, then refitted on up to 10,000."""
    import warnings

    from sklearn.gaussian_process import GaussianProcessRegressor
    from sklearn.gaussian_process.kernels import RBF, ConstantKernel, WhiteKernel
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    warnings.simplefilter("ignore")
    scaler = StandardScaler().fit(x)
    order = np.random.default_rng(0).permutation(len(x))
    x, y = scaler.transform(x[order]), y[order]
    kernel = ConstantKernel() * RBF(np.ones(x.shape[1])) + WhiteKernel(0.1)
    process = GaussianProcessRegressor(kernel, normalize_y=True).fit(x[:1500], y[:1500])
    if len(x) > 1500:
        process = GaussianProcessRegressor(process.kernel_, optimizer=None, normalize_y=True)
        process.fit(x[:10_000], y[:10_000])
    return make_pipeline(scaler, process).predict
