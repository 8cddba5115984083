void FixedUpdate()
{
    Rigidbody2D body = GetComponent<Rigidbody2D>();
    Vector2 move = Vector2.ClampMagnitude(stick, 1f) * speed;
    // Wrong: body.linearVelocity = move;
    body.linearVelocity = stick.magnitude > 0.2f ? move : Vector2.zero;
}
