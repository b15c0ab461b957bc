#version 450
// sheen: -G --aml
// deviates: the reference writes an invalid module
#extension GL_ARB_bindless_texture : require
uniform sampler2D source;
layout(location = 8, component = 0) uniform uint offset;
out vec4 colour;

void main()
{
    sampler2D picture = source;
    colour = texture(sampler2D(uvec2(picture) + offset), vec2(0.5));
}
