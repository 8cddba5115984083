const [x, y] = gamepad.axes;
const tilt = Math.hypot(x, y);
// Wrong: if (tilt > 0) {
if (tilt > 0.2) {
  position.x += (x / Math.max(tilt, 1)) * SPEED * dt;
  position.y += (y / Math.max(tilt, 1)) * SPEED * dt;
}
