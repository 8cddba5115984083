"""Each practice's answer, worked out apart from Hypot's own code: from the words of the question, in decimals."""

import re
from decimal import Decimal

PRACTICES = ("step", "line", "distance", "length", "arrow", "unit", "chase", "diagonal", "range", "nan", "circles")


def numbers_in(text):
    return [Decimal(found.replace("−", "-")) for found in re.findall(r"[-−]?\d+(?:\.\d+)?", text)]


def size(x, y):
    return (x * x + y * y).sqrt()


def chase(gx, gy, speed, x, y, time):
    share = min(1, speed * time / size(x - gx, y - gy))
    return gx + share * (x - gx), gy + share * (y - gy)


def infected(text, targets):
    """With NaN, only != is true, so `not` makes any other test true."""
    lost = {text[0]}
    for _ in targets:
        for label in targets:
            found = re.fullmatch(r"(\w), who follows (\w)(?: if (.*))?", label)
            if found and found[2] in lost and (not found[3] or "!=" in found[3] or "not" in found[3]):
                lost.add(found[1])
    return [int(label[0] in lost) for label in targets]


FORMULAS = {
    "step": lambda x, y, vx, vy, time: (x + vx * time, y + vy * time),
    "line": lambda a, b: (max(a, b) - min(a, b),),
    "distance": lambda ax, ay, bx, by: (size(bx - ax, by - ay),),
    "length": lambda x, y: (size(x, y),),
    "arrow": lambda ax, ay, bx, by: (bx - ax, by - ay),
    "unit": lambda x, y: (x / size(x, y), y / size(x, y)),
    "chase": chase,
    "diagonal": lambda speed, x, y: (speed * size(x, y),),
    "circles": lambda ax, ay, shield, bx, by, rock: (shield + rock - size(bx - ax, by - ay),),
}


def solve(name, text, targets=()):
    """`targets` are the labels of what can be picked. Like a screen reader, this never sees the picture."""
    if name == "nan":
        return infected(text, targets)
    if name == "range":
        x, y, reach = numbers_in(text)
        return [int(size(mx - x, my - y) < reach) for mx, my in map(numbers_in, targets)]
    return [float(part) for part in FORMULAS[name](*numbers_in(text))]
