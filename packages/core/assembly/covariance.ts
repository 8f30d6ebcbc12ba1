// A Kalman filter's two passes over its covariance, fused into one over half of it.
import { addLanes, addProduct, addToValue } from "./lanes";

// @ts-ignore: decorator
@inline function lowerPair(address: usize, left: v128, right: v128): v128 {
  const pair = f64x2.sub(v128.load(address), f64x2.mul(left, right));
  v128.store(address, pair);
  return pair;
}

/** P -= v v' off the diagonal, then out += P a. `packed` is the rows of P's lower triangle; `size` is even. */
export function downdateAndMultiply(out: usize, packed: usize, v: usize, a: usize, size: usize): void {
  for (let i: usize = 0; i < size << 3; i += 16) {
    const second = packed + i + 8;
    const v0 = v128.load64_splat(v + i), v1 = v128.load64_splat(v + i, 8);
    const a0 = v128.load64_splat(a + i), a1 = v128.load64_splat(a + i, 8);
    let sum0 = f64x2.splat(0), sum1 = sum0;
    for (let j: usize = 0; j < i; j += 16) {
      const vj = v128.load(v + j), aj = v128.load(a + j);
      const p0 = lowerPair(packed + j, v0, vj), p1 = lowerPair(second + j, v1, vj);
      sum0 = addProduct(sum0, p0, aj);
      sum1 = addProduct(sum1, p1, aj);
      v128.store(out + j, addProduct(addProduct(v128.load(out + j), p0, a0), p1, a1));
    }
    addToValue(second + i, -load<f64>(v + i, 8) * load<f64>(v + i));
    const corner = load<f64>(packed + i), side = load<f64>(second + i), last = load<f64>(second + i, 8);
    addToValue(out + i, addLanes(sum0) + corner * load<f64>(a + i) + side * load<f64>(a + i, 8));
    addToValue(out + i + 8, addLanes(sum1) + side * load<f64>(a + i) + last * load<f64>(a + i, 8));
    packed = second + i + 16;
  }
}
