#version 450
// sheen: -V -H
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
layout(location = 0) in vec4 colour;
layout(location = 0) out vec4 same;
layout(location = 1) out vec2 swapped;

void main()
{
    vec4 turned = colour.wzyx;
    same = vec4(turned.wz, turned.y, colour.a);
    swapped = vec2(turned[0], turned[3]);
}
