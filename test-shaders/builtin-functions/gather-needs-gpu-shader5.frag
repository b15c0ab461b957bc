#version 150
// sheen: -C
#extension GL_ARB_texture_gather : enable
uniform sampler2D plain;
uniform sampler2DRect rectangle;
uniform sampler2DShadow shadow;
in vec2 at;

void main()
{
    ivec2 offsets[4];
    textureGather(plain, at);
    textureGatherOffset(plain, at, ivec2(1));
    textureGather(rectangle, at);
    textureGather(shadow, at, 0.5);
    textureGather(plain, at, 4);
    textureGatherOffsets(plain, at, offsets, offsets[0].x);
}
