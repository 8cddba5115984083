"""Measuring a picture's words in the browser."""

# For each picture, the words that leave their panel or lie on others. A line's box is taller than its letters.
FAULTS = """(svgs) => svgs.map((svg) => {
    const holder = document.querySelector(".poster");
    holder.innerHTML = svg;
    return [...holder.querySelectorAll("svg > svg")].flatMap((panel) => {
        const boxes = [...panel.querySelectorAll("text")].map((text) => {
            const { x, width } = text.getBBox(), size = Number(text.getAttribute("font-size")), base = Number(text.getAttribute("y"));
            return { words: text.textContent, left: x, right: x + width, top: base - 0.76 * size, bottom: base + 0.2 * size };
        });
        const outside = boxes.filter((a) => a.left < 0 || a.top < 0 || a.right > 3600 || a.bottom > panel.height.baseVal.value);
        const touch = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const pairs = boxes.flatMap((a, n) => boxes.slice(0, n).filter((b) => touch(a, b)).map((b) => `${a.words} on ${b.words}`));
        return [...outside.map((a) => `${a.words} outside`), ...pairs];
    });
})"""
