#version 450
#extension GL_EXT_float_e2m1 : enable
#extension GL_EXT_float_ue8m0 : enable
void main()
{
    1.5fe2m1; 4e0fue8m0; 1.0f;
}
layout(local_size_x = 1) in;
