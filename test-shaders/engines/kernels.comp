#version 450
// sheen: -V -H --entry-points clear,main,scale
// sheen: -V -H -O --entry-points scale,clear
// sheen: -V -gVS --entry-points clear,scale --reflect-json
// sheen: -V --entry-points scale,absent
// sheen: -V --entry-points gain
// sheen: -V --entry-points main,fill
// deviates: glslang has one entry point in a module
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { float values[]; };
layout(push_constant) uniform Push { float factor; };
float start = factor > 0.0 ? values[0] : 1.0;
float gain(float value) { return value * factor + start; }
void fill() { values[gl_LocalInvocationIndex] = start; }
void clear() { fill(); }
void scale() { values[gl_LocalInvocationIndex] = gain(values[1]); }
void main() { fill(); }
