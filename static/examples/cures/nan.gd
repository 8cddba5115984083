extends CharacterBody2D

func _physics_process(_delta: float) -> void:
	var offset: Vector2 = target - global_position
	# Wrong: velocity = offset / offset.length() * SPEED
	velocity = offset.normalized() * SPEED
	move_and_slide()
