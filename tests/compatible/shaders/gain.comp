#version 450
layout(local_size_x = 8, local_size_y = 2) in;
#ifndef GAIN
#define GAIN 1.0
#endif
#ifndef BIAS
#define BIAS 0.0
#endif
layout(binding = 1) buffer Data { float values[]; };
float uncalled(float x) { return x; }
float scaled(float x) { return clamp(x * GAIN + BIAS, 0.0, gl_MaxDrawBuffers); }
void main() { values[gl_LocalInvocationIndex] = scaled(values[0]); }
