#version 450
// sheen: -V -H
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
layout(location = 0) in float x;
layout(location = 1) flat in int n;
layout(location = 0) out vec4 result;

void main()
{
    float kept = x + 0.0 + x * 0.0 + (x - x); // each differs for a negative zero, an infinity or a NaN
    result = vec4(kept, -(-x) * 1.0 - 0.0, n + 1 + 2 + (n ^ n), n * 5 - 5 * n);
}
