#version 450
// sheen: -V -H
// deviates: the reference leaves out the first conversion of each line
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { float16_t h; i16vec2 s; int i; float f; };
void main()
{
    h = float16_t(i);
    h = float16_t(3);
    s = i16vec2(f);
}
