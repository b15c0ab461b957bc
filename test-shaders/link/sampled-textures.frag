#version 450
// sheen: -V -i -H --amb --auto-sampled-textures
uniform sampler filtering;
uniform texture2D albedo;
layout(location = 0) out vec4 colour;
vec4 fetch(texture2D from, sampler how) { return texture(sampler2D(from, how), vec2(0.5)); }
void main() { colour = fetch(albedo, filtering); }
