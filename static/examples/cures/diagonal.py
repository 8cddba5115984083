keys = pygame.key.get_pressed()
x = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
y = keys[pygame.K_DOWN] - keys[pygame.K_UP]
move = pygame.Vector2(x, y)
if move.length() > 0:
    # Wrong: position += move * SPEED * dt
    position += move.normalize() * SPEED * dt
rect.center = position
