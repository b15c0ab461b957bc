#version 460
// sheen: --target-env vulkan1.3 -H
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Values { vector<float, 5> five; vector<float, 1> one; };

void main()
{
    coopvecNV<float, 5> cooperative = coopvecNV<float, 5>(five);
    five = vector<float, 5>(cooperative);
    one = one * 2.0;
}
