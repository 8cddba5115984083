void FixedUpdate()
{
    Rigidbody2D body = GetComponent<Rigidbody2D>();
    Vector2 at = body.position;
    float step = speed * Time.fixedDeltaTime;
    // Wrong: body.MovePosition(at + (target - at).normalized * step);
    body.MovePosition(Vector2.MoveTowards(at, target, step));
}
