"""Runs each file of node:test cases. They need no browser."""

import re
import subprocess
from pathlib import Path

import pytest

from hypot.tools import npm
from support.tools import library

# Every supported browser has this, and Node 20 does not.
WITH_RESOLVERS = """Promise.withResolvers ??= () => {
    const made = {};
    made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
    return made;
};"""


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.ts")), ids=lambda path: path.name)
def test_in_node(path, tmp_path):
    bundle = tmp_path / "cases.test.mjs"
    bundle.write_bytes(
        WITH_RESOLVERS.replace("\n", "").encode()  # on the first line, so that the source map stays right
        + npm.esbuild(path, "--format=esm", "--sourcemap=inline", libraries=library(""))
    )
    command = ["node", "--enable-source-maps", "--test-reporter=tap", bundle]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE)
