"""What the quick start admits is decided by what the code is. No sample is run here."""

import pytest

from hypot.micropython.adapt import adapted
from hypot.micropython.subset import objections

HEAD = "import math\nfrom hypot import scene as s\n"
REFUSED = [
    ("costs = {'a': x, 'b': 1}\nbest = min(costs, key=lambda name: costs[name])", "order of this dict"),
    ("for name in {'a', 'b'}: pass", "order of this dict or set"),
    ("table = {'a': {'b': 1}}\nfirst = list(table['a'])", "order of this dict"),
    ("table = {'a': 1}\nsame = table\nwords = f'{same}'", "order of this dict"),
    ("def make(): return {n: n for n in x}", "order of this dict"),
    ("def Scene(a): return list(a)\nScene({1: 2})", "order of this dict"),
    ("names = list(dict(a=1))", "`dict` is missing there, or is not the same"),
    ("names = list(x._asdict())", "`._asdict`"),
    ("names = list(x.readouts)", "`.readouts`"),
    ("def f(**named): pass", "keyword arguments"),
    ("TEMPLATE = '%.2f'\nwords = TEMPLATE % x", "`%` rounds differently"),
    ("words = '%' + '.2f'\nwords %= x", "`%` rounds differently"),
    ("words = 'é'.upper()", "`.upper`"),
    ("shout = x.upper", "`.upper`"),
    ("words = '{}'.format(x)", "`.format`"),
    ("x.sort()", "`.sort`"),
    ("words = f\"{'−':>3}\"", "the format '>3'"),
    ("words = f'{x:{x}}'", "the format '{}'"),
    ("big = 10.0**400", "`**` overflows"),
    ("words = list(map(str, x))", "`str` is the same there only where it is called"),
    ("write = format", "`format` is the same there only"),
    ("from builtins import str as text", "the module builtins"),
    ("size = getattr(math, 'hypot')", "`getattr`"),
    ("m = math", "only before a dot"),
    ("from math import *", "`import *`"),
    ("total = math.fsum(x)", "`math.fsum`"),
    ("import random", "the module random"),
    ("try: x = 1\nexcept ValueError: pass", "`try` statement"),
    ("assert x", "`assert` statement"),
    ("same = x is x", "`is` may differ"),
    ("flat = isinstance(x, tuple)", "`isinstance`"),
    ("def str(value): return 'mine'", "`str` has a meaning of its own"),
    ("def f(list): return [*list]", "`list` has a meaning of its own"),
    ("class Pair(tuple): pass", "a class with a base"),
    ("class Pair:\n  def __eq__(self, other): return True", "`__eq__`"),
]
ADMITTED = [
    "words = {'a': 'A'}[x] + {'b': 'B'}.get(x, '')\nknown = x in {1, 2}",
    "shown = {'a': s.Readout('')}\nshown['b'] = s.Readout('')\nscene = s.Scene([], shown | {}, '')",
    "from hypot.scene import Scene as Picture\nscene = Picture([], readouts={'a': x}, description='')",
    "odd = x % 2",
    "words = f'{x:.0f}%'\nodd = len(x) % 2 + float(x) % 3",
    "def f(hash, id, format): return hash + id + format",
    "Pair = tuple[float, float]\ndef f(table: dict[str, object]) -> set[int]: pass",
    "words = f'{x:+.{x}f} {x:02d} {x!r} {x}'",
    "from math import hypot as size\nfar = size(x, 1) is None",
]


def reasons(code, **helpers):
    sources = {"hypot/figures/trial.py": HEAD + code + "\nx = 1"} | {f"{name}.py": helpers[name] for name in helpers}
    return list(objections({path: source.encode() for path, source in sources.items()}))


@pytest.mark.parametrize(("code", "reason"), REFUSED)
def test_code_that_could_differ_is_refused(code, reason):
    assert any(reason in given for given in reasons(code)), reasons(code)


@pytest.mark.parametrize("code", ADMITTED)
def test_code_that_cannot_differ_is_admitted(code):
    assert reasons(code) == []


def test_a_dict_and_a_template_are_followed_out_of_a_helper():
    helper = "COSTS = {'a': 1}\nTEMPLATE = '%.2f'"
    assert reasons("from prices import COSTS as c\ncost = c['a']", prices=helper) == []
    for code in ("from prices import COSTS as c\nbest = min(c)", "import prices as p\nbest = min(p.COSTS)"):
        assert reasons(code, prices=helper)[0].startswith("prices.py, line 1: the order of this dict")
    assert "`%` rounds" in reasons("import prices\nwords = prices.TEMPLATE % x", prices=helper)[0]


@pytest.mark.parametrize(
    "code",
    [
        "Spots = [(1, 2)]\ngoal = Spots[0]",
        "from places import Spots, Far, Near\ngoal = Spots[0]\nboth = Far | Near",
        "def cast(spell, target):\n    return spell\nhit = cast(1, 2)",
        "def f(format, float, math):\n    return (format(1), float(2), math.hypot)",
        "def f(int):\n    first = int[0]",
        "from mine import NamedTuple\n\nclass A(NamedTuple):\n    pass",
    ],
)
def test_a_name_that_only_looks_like_one_of_pythons_is_left_alone(code):
    assert adapted(code.encode()) == code
