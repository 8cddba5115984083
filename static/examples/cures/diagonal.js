const x = held.has("ArrowRight") - held.has("ArrowLeft");
const y = held.has("ArrowDown") - held.has("ArrowUp");
// Wrong: const step = SPEED * dt;
const step = (SPEED * dt) / (Math.hypot(x, y) || 1);
position.x += x * step;
position.y += y * step;
