"""Comparing SCORM packages."""

import re
from xml.etree import ElementTree

from hypot.build.tree import parse


def as_read(package):
    """A browser and the build write the same page and manifest with other spaces and quotes."""
    body = parse(package["index.html"].decode()).html
    body = re.sub(r"<(meta|link|script|title)\b[^>]*>|\s+", "", body)
    manifest = ElementTree.canonicalize(package["imsmanifest.xml"].decode(), strip_text=True)
    return package | {"index.html": body, "imsmanifest.xml": manifest}
