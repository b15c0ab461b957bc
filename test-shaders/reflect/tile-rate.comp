#version 460
// sheen: -l -q --reflect-strict-array-suffix
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 2, shading_rate_yQCOM = 2) in;
struct Pair { float a, b; };
layout(binding = 0) buffer Pairs { Pair pairs[2]; } buffers[2];
uniform int which;
void main() { buffers[which].pairs[which].a = 1.0; }
