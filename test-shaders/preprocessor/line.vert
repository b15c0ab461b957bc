#version 450
// sheen: -C
// sheen: -C --glsl-version 150 -l
#line 100
#error at one hundred
#define BASE 200
#line BASE + 5 7
#error in string seven
#line 9 "named.glsl"
#extension GL_GOOGLE_cpp_style_line_directive : enable
#line 20 "other.glsl"
#error by name
#line

#line 30 2 extra
void main() {}
