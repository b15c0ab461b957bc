float falloff(vec2 uv)
{
    return 1.0 - smoothstep(0.4, 0.8, distance(uv, vec2(0.5)));
}
