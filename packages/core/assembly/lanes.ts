// Two-lane helpers. They are inlined, so they cost nothing.

// @ts-ignore: decorator
@inline export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

// @ts-ignore: decorator
@inline export function addLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

// @ts-ignore: decorator
@inline export function addToPair(address: usize, factor: v128, pair: v128): void {
  v128.store(address, addProduct(v128.load(address), factor, pair));
}

// @ts-ignore: decorator
@inline export function addToValue(address: usize, value: f64): void {
  store<f64>(address, load<f64>(address) + value);
}
