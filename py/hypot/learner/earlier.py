"""Functions of vectors.py as earlier releases had them. In a learner's saved copy, these are no edits."""

SOURCE = """
def normalize(v: Vector, epsilon: float=1e-09) -> Result | None:
    size = length(v)
    if size == 0 or size < epsilon or (not isfinite(size)):
        return None
    if size < 1e-300:
        v = multiply(v, 1e+300)
        size = length(v)
    return tuple([part / size for part in v])

def move_toward(point: Vector, target: Vector, step: float) -> Result:
    if step < 0:
        raise ValueError(f'step must not be negative: {step}')
    away = subtract(point, target)
    if length(away) <= step:
        return tuple(target)
    return subtract(point, clamp_length(away, step))
"""
