#version 450
// sheen: -i -l
#extension GL_EXT_spirv_intrinsics : require
const int size = 4;
spirv_execution_mode_id(38, size, size, 1);
spirv_execution_mode(9004, "text");
spirv_decorate(9000, 1.5, true) float literals;
spirv_decorate_id(9001, size, size) float constants;
spirv_decorate_string(9002, "first", "second") float strings;
spirv_type(id = 9003, size, float) mixed;

void main() {}
layout(local_size_x = 1) in;
