#version 450
// sheen: -V -H
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
layout(location = 0) in float level;
layout(location = 1) in vec2 unread;
layout(location = 0) out float result;
layout(location = 1) out float unwritten;
layout(constant_id = 3) const int unused = 4;

void main()
{
    float history[8];
    for (int i = 0; i < 8; i++)
        history[i] = unread.x;
    if (level > 0.0) {
    } else {
        result = level;
    }
}
