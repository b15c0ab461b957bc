#version 460
// sheen: -V -C -i --target-env vulkan1.3
#extension GL_EXT_long_vector : enable
#extension GL_EXT_shader_explicit_arithmetic_types : enable
shared vector<float, 6> reals;

void main()
{
    vector<uint16_t, 6> shorts;
    vector<float, 5> fewer;
    lessThan(step(0.5, reals), reals);
    length(reals);
    uaddCarry(shorts, shorts, shorts);
    sin(shorts);
    max(reals, fewer);
}
