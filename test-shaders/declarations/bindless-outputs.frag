#version 450
// deviates: the reference refuses handles as output parameters
#extension GL_ARB_bindless_texture : require
uniform sampler2D source;

void choose(out sampler2D chosen) { chosen = source; }

void main()
{
    sampler2D picture;
    choose(picture);
}
