// sheen: -V -i -C
#version 460
#extension GL_KHR_compute_shader_derivatives : require
// The size of a workgroup, and gl_WorkGroupSize before and after it is declared (4.4.1.4).
shared float before[gl_WorkGroupSize.x];
layout(local_size_x = 3, local_size_z = 100) in;
shared float after[gl_WorkGroupSize.x];
layout(local_size_x = 4, local_size_y = 0) in;
layout(local_size_y_id = 7, derivative_group_quadsKHR) in;
layout(derivative_group_linearKHR) in;
layout(local_size_w = 2) in;
void main() {}
