// deviates: the reference refuses these extensions in GLSL 1.40, and lacks their built-ins
#version 140
#extension GL_ARB_enhanced_layouts : require
#extension GL_ARB_explicit_attrib_location : require
#extension GL_ARB_shader_atomic_counters : require
#extension GL_ARB_draw_instanced : require
layout(location = 1 + 1, component = 2) in vec2 high;
layout(xfb_buffer = gl_MaxTransformFeedbackBuffers - 1, xfb_offset = 8) out float captured;
layout(std140, align = 32) uniform Block { float first; layout(offset = 64) float second; };
layout(binding = gl_MaxAtomicCounterBindings - 1) uniform atomic_uint counter;
void main() { captured = float(gl_InstanceIDARB); }
