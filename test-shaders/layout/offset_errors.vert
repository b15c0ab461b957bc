#version 450
// Where offset, align, packing and binding may not stand (4.4.5, 4.4.6).
layout(std140) uniform Members {
    layout(offset = 2) float misaligned;
    layout(offset = 0) float backwards;
    layout(std430) vec4 packing;
};
layout(shared) uniform Unpacked { layout(offset = 16) vec4 member; };
layout(std140, offset = 16) uniform Whole { vec4 whole; };
layout(row_major, std140, align = 16) uniform mat4 loose;
layout(binding = 1) uniform vec4 notOpaque;
layout(binding = 78) uniform sampler2D tooMany[3];
layout(binding = 2) uniform;
layout(rgba32i) uniform image2D floatImage;
layout(r8) uniform sampler2D notImage;
layout(binding = 0, offset = 4) uniform atomic_uint counters[2];
layout(binding = 0) uniform atomic_uint following;
layout(binding = 0, offset = 8) uniform atomic_uint overlapping;
layout(binding = 0, offset = 30) uniform atomic_uint unaligned;
layout(binding = 1) uniform atomic_uint beyondBindings;
void main() {}
