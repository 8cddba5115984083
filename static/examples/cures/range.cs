bool InRange(Rigidbody2D body, Vector2 target, float radius)
{
    float squared = (target - body.position).sqrMagnitude;
    // Wrong: return squared < radius;
    return squared < radius * radius;
}
