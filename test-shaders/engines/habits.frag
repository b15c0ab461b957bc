#version 450
// glslc: -include habits.glsl -DLOUD -ULOUD -M -MP -MQ $(OUT)/habits.spv
// glslc: -include habits.glsl -E
// glslc: -include habits.glsl -c -MMD -Wall --diagnostics=gcc --reflect-json
// glslc: -include habits.glsl -c -Wall -Wno-unused-variable --strict -U LOUD
// glslc: -include absent.glsl -c --diagnostics=json
// deviates: glslc has none of these flags
#ifdef LOUD
#error loud
#endif
layout(location = 0) out float shade;
void main() { int idle; shade = half_of(__LINE__); }
