// sheen: -V -DOVERLAP
// sheen: -V -DHUGE
// sheen: -V -DUNDERALIGNED
// sheen: -V
// deviates: the reference accepts these, and writes modules that cannot work
#version 450
#extension GL_EXT_buffer_reference : require
#if defined OVERLAP
layout(binding = 0) uniform Block { layout(offset = 16) vec3 later; layout(offset = 0) mat2 earlier; };
#elif defined HUGE
layout(binding = 0) buffer Block { vec4 rows[2][200000000]; };
#elif defined UNDERALIGNED
layout(buffer_reference, buffer_reference_align = 4) buffer Block { int count; dvec2 sums[]; };
#else
// Padding may be used, and a last array may be of any length.
layout(binding = 0) uniform Padded { float pair[2]; layout(offset = 20) float inPadding; };
layout(binding = 1) buffer Long { int count; vec4 items[2000000000]; };
#endif
void main() {}
