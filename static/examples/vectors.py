from math import hypot, isfinite


def distance_on_line(a, b):
    return abs(a - b)


def length(v):
    return hypot(*v)


def distance(a, b):
    return length([p - q for p, q in zip(a, b, strict=True)])


def is_within(point, center, radius):
    total = 0.0
    for p, c in zip(point, center, strict=True):
        total += (p - c) * (p - c)
    return total < radius * radius


def normalize(v, epsilon=1e-9):
    size = length(v)
    if size == 0 or size < epsilon or not isfinite(size):
        return None
    return tuple(part / size for part in v)
