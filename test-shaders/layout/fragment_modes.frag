#version 450
#extension GL_KHR_blend_equation_advanced : enable
#extension GL_ARB_post_depth_coverage : enable
#extension GL_ARB_fragment_shader_interlock : enable
// Modes of the fragment stage (4.4.1.3, 4.4.2.4).
layout(post_depth_coverage, pixel_interlock_ordered) in;
layout(sample_interlock_ordered) in;
layout(blend_support_screen, blend_support_hsl_hue) out;
layout(blend_support_unheard_of) out;
layout(early_fragment_tests) out;
layout(origin_upper_left) in vec4 notFragCoord;
layout(depth_less) out float notFragDepth;
void main() {}
