void FixedUpdate()
{
    Rigidbody2D body = GetComponent<Rigidbody2D>();
    Vector2 offset = target - body.position;
    // Wrong: body.linearVelocity = offset / offset.magnitude * speed;
    body.linearVelocity = offset.normalized * speed;
}
