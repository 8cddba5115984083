const x = target.x - position.x;
const y = target.y - position.y;
const gap = Math.hypot(x, y);
// Wrong: const step = SPEED * dt;
const step = Math.min(SPEED * dt, gap);
position.x += (x / (gap || 1)) * step;
position.y += (y / (gap || 1)) * step;
