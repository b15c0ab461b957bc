#version 460
// sheen: -V --target-env vulkan1.1
// deviates: the reference refuses specialization constants here
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
layout(constant_id = 0) const int choice = 2;
const ivec2 shift = ivec2(choice, 1);
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) out vec4 colour;

void main()
{
    colour = textureGather(picture, vec2(0.5), choice);
    colour += textureGatherOffset(picture, vec2(0.5), shift);
    colour = subgroupClusteredAdd(subgroupBroadcast(colour, choice), choice);
}
