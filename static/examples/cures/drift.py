stick = pygame.Vector2(pad.get_axis(0), pad.get_axis(1))
# Wrong: if stick.length() > 0:
if stick.length() > 0.2:
    position += stick.clamp_magnitude(1) * SPEED * dt
