#version 450
// sheen: -V -H
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
layout(location = 0) out vec4 result;

void main()
{
    int six = 6, zero = 0;
    float three = 3.0;
    if (six * 7 == 42)
        result = vec4(six >> 1, six / zero, 1.5 / three, 1.0 / three); // the second and the last stay
    else
        discard;
    if (gl_FragCoord.x < 0.0)
        result[zero - 1] = three; // no constant may be a negative index
}
