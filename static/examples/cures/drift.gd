extends CharacterBody2D
func _physics_process(_delta: float) -> void:
	var x := Input.get_joy_axis(0, JOY_AXIS_LEFT_X)
	var y := Input.get_joy_axis(0, JOY_AXIS_LEFT_Y)
	var move := Vector2(x, y).limit_length(1.0) * SPEED
	# Wrong: velocity = move
	velocity = move if Vector2(x, y).length() > 0.2 else Vector2.ZERO
	move_and_slide()
