#version 430
// deviates: the reference has no subroutines
subroutine vec4 Shade(float depth);
subroutine vec4 Fade(float);
layout(index = 5) subroutine(Shade, Fade) vec4 plain(float depth) { return vec4(1.0); }
subroutine(Shade) vec4 foggy(float depth) { return vec4(depth); }
layout(location = 0) subroutine uniform Shade shades[2];
subroutine uniform Fade fade;
layout(location = 0) uniform int which;
out vec4 colour;
void main() { colour = shades[which](1) + fade(0.5) + plain(float(shades.length())); }
