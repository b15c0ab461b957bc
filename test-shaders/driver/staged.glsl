#version 450
// glslc: -c -DWIDTH=2 -DWIDTH=4
// glslc: -E -DWIDTH=4
// glslc: -M -DWIDTH=4
// glslc: -MD -MT module -DWIDTH=4 -g -o out.spv
// glslc: -fshader-stage=vertex -DWIDTH=4
// glslc: -DWIDTH=4 -DCONFLICT
// glslc: -DWIDTH=4 -flimit=MaxComputeWorkGroupSizeX\ 2
#pragma shader_stage(compute)
#ifdef CONFLICT
#pragma shader_stage(fragment)
#endif
#include "lib/sibling.h"

layout(local_size_x = WIDTH) in;
void main() {}
