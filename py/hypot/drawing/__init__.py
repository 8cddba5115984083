"""From scenes to drawing calls, which the canvas replays and the poster's SVG spells out.

A drawing is JSON: a list of panels, each `[top, height, calls]`, on a stage 3600 units wide. A call is

    ["path", svg_path, role, line_width, dashed, fill_opacity]
    ["text", words, role, x, y, align, font]
"""
