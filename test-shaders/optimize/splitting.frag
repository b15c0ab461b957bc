#version 450
// sheen: -V -H
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
layout(location = 0) in float level;
layout(location = 0) out float result;
struct Pair { float first, rest[2]; };

void main()
{
    Pair pair = Pair(level, float[](1.0, 2.0));
    while (pair.first < 8.0)
        pair.rest[1] += pair.first++;
    result = pair.rest[0] + pair.rest[1];
}
