#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main()
{
    int8_t i8; uint16_t u16; int i; uint u; int64_t i64; float16_t h; float f; double d;
    i8 + u16; u + i64; h * u16; f - h; i64 / d;
    i8 << i64;
    h + i;   // neither converts
    i64 + f; // nor here
    i = u;
}
