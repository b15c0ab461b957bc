#version 310 es
// sheen: -C
precision mediump float;
uniform sampler2D plain;
uniform highp sampler2DArrayShadow layers;
uniform ivec2 shift;
in vec4 at;

void main()
{
    textureOffset(plain, at.xy, ivec2(-8, 7));
    textureOffset(plain, at.xy, ivec2(-9, 8), 1.0);
    texelFetchOffset(plain, shift, 0, shift);
    textureGatherOffset(plain, at.xy, shift);
    textureOffset(layers, at, ivec2(1));
    textureLodOffset(layers, at, 0.0, ivec2(1));
    texture(layers, at, 1.0);
}
