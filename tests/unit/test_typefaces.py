"""The typefaces that a build cuts down."""

import io
import re

from fontTools.ttLib import TTFont

from hypot.build.typefaces import TEXT_FACE, text_face
from hypot.tools import npm


def test_the_text_face_has_every_letter_and_every_weight_that_the_style_asks_for(build):
    font = TTFont(io.BytesIO(text_face()))
    assert font.getBestCmap().keys() == TTFont(npm.packages() / TEXT_FACE).getBestCmap().keys()
    (axis,) = font["fvar"].axes
    style = build.top.hashed[f"{build.top.app}site.css"].decode()
    weights = [int(weight) for weight in re.findall(r"font(?:-weight)?:(\d{3})\b", style)]
    assert (min(weights), max(weights)) == (axis.minValue, axis.maxValue)


def test_the_text_face_bears_the_reserved_name_only_in_its_copyright():
    names = TTFont(io.BytesIO(text_face()))["name"].names
    assert [record.nameID for record in names if "Source" in str(record)] == [0]


def test_a_package_has_the_typefaces_that_its_style_names(spanish_site):
    package = spanish_site.package(["plane"])
    named = re.findall(r'url\("?([\w./]+\.woff2)', package[f"{spanish_site.app}site.css"].decode())
    assert [package[spanish_site.app + name][:4] for name in named] == [b"wOF2", b"wOF2"]
