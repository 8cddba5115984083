extends CharacterBody2D

func _physics_process(delta: float) -> void:
	var offset: Vector2 = target - global_position
	# Wrong: velocity = offset.normalized() * SPEED
	velocity = (offset / delta).limit_length(SPEED)
	move_and_slide()
