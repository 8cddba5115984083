func in_range(target: Vector2, radius: float) -> bool:
	var squared := global_position.distance_squared_to(target)
	# Wrong: return squared < radius
	return squared < radius * radius
