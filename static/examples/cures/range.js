const x = target.x - position.x;
const y = target.y - position.y;
// Wrong: const inRange = x * x + y * y < radius;
const inRange = x * x + y * y < radius * radius;
