#version 450
// sheen: -V -R --amb --aml -i -H
// sheen: -V -R --aml --amb --sdub Globals 2 5 -H
uniform vec4 tint = vec4(1.0);
layout(location = 3) uniform float weights[2];
uniform sampler2D picture;
uniform vec4 tint;
layout(packed) uniform Extra { float gain; };
out vec4 colour;
void main() { colour = tint * weights[1] * gain * texture(picture, vec2(0.5)); }
