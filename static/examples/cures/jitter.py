step = SPEED * dt
if position != target:
    # Wrong: position += (target - position).normalize() * step
    position = position.move_towards(target, step)
