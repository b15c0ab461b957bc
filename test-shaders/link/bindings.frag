#version 450
// sheen: -V -H --aml --amb
// sheen: -V -H --aml --amb --ssb 10 --stb 20 1 --sub 30 --rsb 2
// sheen: -V --aml --amb --sub 70000
uniform sampler2D unused;
uniform sampler2D first;
layout(binding = 1) uniform sampler2D given;
layout(set = 1) uniform texture2D separate;
uniform sampler filtering;
uniform Settings { vec4 tint; };
in mat2 twist;
in vec2 uv;
out vec4 colour;
void main()
{
    colour = tint * texture(first, twist * uv) + texture(given, uv) + texture(sampler2D(separate, filtering), uv);
}
