#version 450
// sheen: -V -H
#extension GL_EXT_shader_16bit_storage : require
// One instruction does each of these, as in the reference.
layout(binding = 0) buffer Data { float16_t h; int16_t s; uint u; double d; };
void main()
{
    s = int16_t(u);
    h = float16_t(d);
}
