"""The C# examples, under Mono. Unity itself cannot be installed, so its script is only parsed."""

import re
import subprocess
from math import inf, nan
from random import Random

import pytest

from hypot import vectors as v
from hypot.paths import STATIC

EXAMPLES = STATIC / "examples"
DRIVER = """
using System;
using System.Globalization;
using System.Linq;

class Driver
{
    static void Main(string[] pairs)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        foreach (string pair in pairs)
        {
            var sides = pair.Split(';').Select(side => side.Split(',').Select(float.Parse).ToArray()).ToArray();
            float[] a = sides[0], b = sides[1];
            float[] row = { Vectors.DistanceOnLine(a[0], b[0]), Vectors.Length(a), Vectors.Distance(a, b),
                Vectors.IsWithin(a, b, 8) ? 1 : 0 };
            Console.WriteLine(string.Join(" ", row.Concat(Vectors.Normalize(a) ?? new float[0])));
        }
    }
}
"""


def test_the_math_agrees_with_ours_to_32_bits(tmp_path):
    random = Random(0)
    pairs = [[[random.uniform(-9, 9) for _ in range(axes)] for _ in "ab"] for axes in (1, 2, 3, 4) * 10]
    pairs += [[[x, 0], [0, 0]] for x in (0, 8, 5e-17, 1e-6, 1e-4, 1e18, nan, inf)]
    (tmp_path / "Driver.cs").write_text(DRIVER)
    subprocess.run(["mcs", "-warnaserror", "Driver.cs", EXAMPLES / "Vectors.cs"], cwd=tmp_path, check=True)
    texts = [";".join(",".join(map(str, side)) for side in pair) for pair in pairs]
    arguments = [text.replace("nan", "NaN").replace("inf", "Infinity") for text in texts]
    printed = subprocess.check_output(["mono", "Driver.exe", *arguments], cwd=tmp_path, text=True)
    for line, (a, b) in zip(printed.splitlines(), pairs, strict=True):
        ours = [v.distance_on_line(a[0], b[0]), v.length(a), v.distance(a, b), float(v.is_within(a, b, 8))]
        ours += v.normalize(a, epsilon=1e-5) or []
        assert list(map(float, line.split())) == pytest.approx(ours, rel=1e-5, abs=2e-6, nan_ok=True)


def test_the_unity_script_is_valid_syntax():
    assert subprocess.call(["mcs", "--parse", EXAMPLES / "Game.cs"]) == 0


def test_unitys_cures_are_valid_syntax_with_either_line(tmp_path):
    cures = [path.read_text() for path in (EXAMPLES / "cures").glob("*.cs")]
    assert len(cures) == 5
    for code in (*cures, *(re.sub(r"// Wrong: (.*)\n.*", r"\1", code) for code in cures)):
        (tmp_path / "Cure.cs").write_text(f"class Cure {{\n{code}}}")
        assert subprocess.call(["mcs", "--parse", tmp_path / "Cure.cs"]) == 0
