#version 450
// sheen: -V -C
layout(binding = 0) uniform texture2D picture;
layout(binding = 1) uniform textureBuffer texels;

void main()
{
    texelFetch(texels, 3);
    texelFetch(picture, ivec2(0), 0);
    textureSize(texels);
    textureQueryLevels(picture);
}
