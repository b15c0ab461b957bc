#version 450
// sheen: -i -l units.frag units.other.frag
// sheen: -V --aml --amb -H units.frag units.other.frag
uniform Light { vec4 tint; } light;
in vec2 uv;
out vec4 colour;
vec4 shade(vec2 at);
void main() { colour = shade(uv) * light.tint + gl_FragCoord; }
