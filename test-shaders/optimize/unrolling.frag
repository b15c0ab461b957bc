#version 450
// sheen: -V -H
// sheen: -V -H -O
// sheen: -V -H -Os
// deviates: optimized modules are sheen's own
#extension GL_EXT_control_flow_attributes : require
layout(location = 0) in vec4 weights;
layout(location = 0) out float result;

void main()
{
    float terms[4], sum = 0.0;
    [[unroll]] for (int i = 0; i < 4; i++)
        terms[i] = sin(cos(weights[i]) * weights[3 - i]);
    [[unroll]] for (int i = 0; i < 100000; i++) // too long
        sum += terms[0] * terms[1] - terms[2] * terms[3];
    result = sum;
}
