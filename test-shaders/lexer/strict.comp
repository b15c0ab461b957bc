#version 450
// sheen: -C -r
// sheen: -C
// deviates: the reference accepts it
#extension GL_EXT_shader_explicit_arithmetic_types : enable
#define JOIN(a, b) a##b
void main()
{
    0x10000000000000000ul; 0x10000s;
    int JOIN(name, +);
#if 1
    2f;
#endif
}
