void FixedUpdate()
{
    Rigidbody2D body = GetComponent<Rigidbody2D>();
    Vector2 keys = new Vector2(x, y); // each -1, 0 or 1
    // Wrong: body.linearVelocity = keys * speed;
    body.linearVelocity = keys.normalized * speed;
}
