#version 460
// sheen: -V -i --target-env vulkan1.3
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_mxint8 : require

void main()
{
    floate2m3_t a = 1.5fe2m3;
    floate3m2_t b = 2.0fe3m2;
    floatmxint8_t c = 0.5fmxint8;
}
