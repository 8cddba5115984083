"""From a request to a frame: dragging, steering, and marking a practice. It has no DOM, and knows no lesson."""

from typing import Any

Message = dict[str, Any]  # plain JSON: static/js/figure/messages.ts says what a request and a frame hold
