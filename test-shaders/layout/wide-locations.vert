#version 450
// sheen: -V -C
// deviates: the reference gives each of these one location
#extension GL_ARB_gpu_shader_int64 : require
layout(location = 0) in dvec3 attribute_of_two;
layout(location = 1) in vec4 overlaps_attribute;
layout(location = 0) out u64vec3 three;
layout(location = 1) out vec4 overlaps_three;
layout(location = 2) out Members { i64vec4 first; layout(location = 5) int last; };
layout(location = 3) out vec4 overlaps_member;
layout(location = 6, component = 1) out int64_t odd;
void main() {}
