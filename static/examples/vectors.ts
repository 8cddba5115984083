type Vector = readonly number[];

export const distanceOnLine = (a: number, b: number) => Math.abs(a - b);

export const length = (v: Vector) => Math.hypot(...v);

export const distance = (a: Vector, b: Vector) =>
  length(a.map((p, i) => p - b[i]));

export function isWithin(point: Vector, center: Vector, radius: number) {
  let total = 0;
  for (let i = 0; i < point.length; i++) {
    total += (point[i] - center[i]) ** 2;
  }
  return total < radius * radius;
}

// The "| null" makes every caller decide what no direction means.
export function normalize(v: Vector, epsilon = 1e-9): Vector | null {
  const size = length(v);
  if (size === 0 || size < epsilon || !Number.isFinite(size)) {
    return null;
  }
  return v.map((part) => part / size);
}
