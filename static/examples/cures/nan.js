const x = target.x - position.x;
const y = target.y - position.y;
// Wrong: const gap = Math.hypot(x, y);
const gap = Math.hypot(x, y) || 1;
position.x += (x / gap) * SPEED * dt;
position.y += (y / gap) * SPEED * dt;
