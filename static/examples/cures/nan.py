offset = target - position
# Wrong: way = offset.normalize()
way = offset.normalize() if offset.length() > 0 else offset
position += way * SPEED * dt
