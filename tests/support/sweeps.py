"""`dev.py test` tries a check on a few of its cases, and `--all` on every one."""

import pytest


def mostly_swept(cases, quick=1, spread=False):
    """For `parametrize`: all but the first `quick` cases are marked `sweep`. With `spread`, each is several arguments."""
    return [
        pytest.param(*(case if spread else [case]), marks=pytest.mark.sweep if n >= quick else ())
        for n, case in enumerate(cases)
    ]
