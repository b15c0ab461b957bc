#version 460
// sheen: --target-env vulkan1.2 -H
// sheen: --target-env vulkan1.2 -C -DBOTH
// deviates: the reference lists both in the entry point
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec2 spare;
layout(location = 1) rayPayloadInEXT vec2 payload;
hitAttributeEXT vec2 weights;
hitAttributeEXT vec2 other_weights;

void main()
{
    payload = weights;
#ifdef BOTH
    spare = other_weights;
#endif
}
