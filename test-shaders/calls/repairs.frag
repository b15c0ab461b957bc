// sheen: -H --amb
// deviates: its module is invalid
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_ARB_sparse_texture2 : require
buffer Data { i64vec2 wide; uint16_t narrow; int16_t position; double slope; int code; };
void main()
{
    wide = findMSB(wide);
    position = findMSB(narrow);
    slope = dFdx(slope);
    if (sparseTexelsResidentARB(code))
        code = 0;
}
