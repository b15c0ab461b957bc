#version 450
// sheen: -V -H -O -g
// sheen: -V -H -O -gV
// deviates: optimized modules are sheen's own
layout(location = 0) in float level;
layout(location = 0) out float result;

float squared(float value)
{
    return value * value;
}

void main()
{
    float area = squared(level);
    result = area;
}
