// sheen: --target-env vulkan1.2 -i -H
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_KHR_shader_subgroup_basic : require
// An alias, a transposed matrix, a constant, and a built-in that is volatile in this stage.
layout(location = 0) rayPayloadInEXT vec4 payload;
void main() { payload = gl_ObjectToWorld3x4EXT[0] * gl_HitTEXT + float(gl_SubgroupSize | gl_RayFlagsOpaqueEXT); }
