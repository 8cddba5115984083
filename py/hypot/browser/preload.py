"""What every start imports that holds no JavaScript object, and so can go into the snapshot of Python's memory."""

# ruff: noqa: F401
import inspect  # for PyScript
import json
import traceback

from hypot import dragging, figure, vectors, wire
from hypot.drawing import painter, svg
