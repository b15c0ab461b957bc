#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : enable
void main()
{
    0; 017; 0x7fFF; 4294967295; 3000000000u; 0XAU;
    9223372036854775807l; 0xFFFFFFFFFFFFFFFFUL; 32767s; 65535us;
    1.; .25; 1e3; 1.5E-2f; 0.1lf; 2.5hf; 00.5;
    123456789012345678901234.0; 1e-320lf; 1e400; 0.000000000000000000000000000001;
}
layout(local_size_x = 1) in;
