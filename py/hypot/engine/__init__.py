"""From a request to a frame: dragging, steering, and marking a practice. It has no DOM, and knows no lesson."""
