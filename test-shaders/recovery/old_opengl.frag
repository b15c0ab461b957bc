#version 450
// sheen: -V --diagnostics=gcc
// sheen: --diagnostics=gcc
// deviates: the reference has no such format
varying vec2 uv;
uniform vec4 tint;
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform sampler2DShadow depth;
void main()
{
    vec4 texel = texture2D(picture, uv);
    texel *= texture2DLod(picture, uv, 1.0);
    texel *= shadow2D(depth, texel.xyz);
    texel *= gl_Color;
    texel *= gl_Position;
    texel *= gl_Fog.color;
    gl_FogParameters fog;
    gl_FragColor = texel * tint;
}
