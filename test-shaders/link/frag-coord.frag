#version 450
// sheen: -l frag-coord.frag frag-coord.other.frag
// deviates: a unit that does not use gl_FragCoord need not redeclare it (section 4.4.1.3)
layout(origin_upper_left, pixel_center_integer) in vec4 gl_FragCoord;
out vec4 colour;
vec4 tint();
void main() { colour = gl_FragCoord * tint(); }
