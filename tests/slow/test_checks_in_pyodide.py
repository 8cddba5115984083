"""The checks on the browser's own Python, with the cut standard library that a first Run gets."""

import json

from hypot.build.runtime import libraries
from hypot.learner.containing import is_plain
from hypot.tools import npm, zips
from support.answers import SAMPLES

CHECK_ALL = """
import json, sys
sys.path.insert(0, "learner.zip")
from hypot.learner.service import Service
service = Service("cut")
replies = [json.loads(service.answer(json.dumps(request))) for request in json.load(open("requests.json"))]
with open("out/replies.json", "w") as file:
    json.dump(replies, file)
"""


def test_ordinary_answers_need_no_more_and_get_the_same_advice(build):
    samples = [sample for sample in SAMPLES if is_plain(sample.code)]
    requests = [{"kind": "exercise", "exercise": sample.exercise, "code": sample.code} for sample in samples]
    given = {
        "learner.zip": zips.zipped(zips.unpacked(build.site()[build.top.app + "learner.bin"])),
        "requests.json": json.dumps(requests).encode(),
    }
    library = zips.zipped(libraries.start_library(zips.unzipped(libraries.stock_zip())))
    replies = json.loads(npm.in_pyodide(CHECK_ALL, given, library)["replies.json"])
    assert len(samples) > 100
    for sample, reply in zip(samples, replies, strict=True):
        assert "needsLibrary" not in reply, sample.label
        assert (reply["passed"], sample.words in reply["advice"]) == (sample.right, True), sample.label
