// sheen: -G -H --amb
// deviates: its module is invalid
#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
uniform f16sampler2D colors;
layout(location = 0) out vec4 color;
void main()
{
    color = textureLod(colors, f16vec2(0.5), 1.0hf);
}
