export const distanceOnLine = (a, b) => Math.abs(a - b);

export const length = (v) => Math.hypot(...v);

export const distance = (a, b) => length(a.map((p, i) => p - b[i]));

export function isWithin(point, center, radius) {
  let total = 0;
  for (let i = 0; i < point.length; i++) {
    total += (point[i] - center[i]) ** 2;
  }
  return total < radius * radius;
}

export function normalize(v, epsilon = 1e-9) {
  const size = length(v);
  if (size === 0 || size < epsilon || !Number.isFinite(size)) {
    return null;
  }
  return v.map((part) => part / size);
}
