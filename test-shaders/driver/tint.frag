#version 450
// sheen: -V -H
// sheen: -V -x -o tint.inc --quiet
// sheen: -G --vn tint_code -o tint.h
// glslc: -c
// glslc: -mfmt=c --target-env=vulkan1.2 -o -

layout(binding = 0) uniform sampler2D scene;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main()
{
    colour = texture(scene, uv) * vec4(1.0, 0.9, 0.7, 1.0);
}
