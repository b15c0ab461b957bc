#version 450
// sheen: -V -C
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { float16_t h; f16vec4 hv; int16_t s; float16_t pair[2]; };
void main()
{
    h = float16_t(float(h) * 2.0);
    s = int16_t(uint(s));
    h + h; int(h); hv.xy; hv[0]; pair = pair; f16vec2(h, h); abs(s);
}
