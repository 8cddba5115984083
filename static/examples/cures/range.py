squared = position.distance_squared_to(target)
# Wrong: in_range = squared < radius
in_range = squared < radius * radius
