#version 450
// Redeclaring built-in variables (4.4.1.3, 4.4.2.4, 7.1).
layout(origin_upper_left) in vec4 gl_FragCoord;
layout(pixel_center_integer) in vec4 gl_FragCoord;
layout(depth_less) out float gl_FragDepth;
in float gl_ClipDistance[3];
in int gl_CullDistance[2];
in bool gl_FrontFacing;
void main() { gl_FragDepth = gl_ClipDistance[2] + gl_FragCoord.z; }
layout(depth_any) out float gl_FragDepth;
