#version 450
// sheen: -V -H
// sheen: --target-env vulkan1.2 -H
// Swizzles compose, partial ones are stored by component, and a value is put in memory to be indexed.
layout(location = 0) in vec4 position;
layout(location = 1) in int index;
const vec2 corners[3] = vec2[](vec2(0), vec2(1, 0), vec2(0, 1));

mat2 turn() { return mat2(position); }

void main()
{
    vec4 v = position.wzyx.yxwz;
    v.zx = corners[index];
    v.wzyx = position;
    v.xyz[index] += position.zy[index];
    v[index]++;
    v.xy *= turn()[index];
    gl_Position = (index, v.xyzw);
    gl_PointSize = turn()[1].x;
}
