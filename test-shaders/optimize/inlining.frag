#version 450
// sheen: -V -H
// sheen: -V -H -O
// sheen: -V -H -Os
// deviates: optimized modules are sheen's own
layout(location = 0) in float level;
layout(location = 0) out float result;

float first_above(float limit)
{
    for (float step = 1.0; step < 9.0; step *= level)
        if (step > limit)
            return step;
    return 0.0;
}

void main() { result = first_above(first_above(level)); }
