#version 450
// sheen: -V -H
// A sampled image is made again in the block that uses it, when a later argument has branched.
layout(binding = 0) uniform texture2D image;
layout(binding = 1) uniform sampler linear;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 result;

void main()
{
    result = texture(sampler2D(image, linear), uv.x > 0.0 ? uv.xy * 2.0 : uv.yx);
}
