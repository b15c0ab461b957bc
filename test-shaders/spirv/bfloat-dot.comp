#version 450
// sheen: -V -H
// deviates: the reference writes an invalid module
// SPIR-V has no multiplication of bfloat16 scalars, so they are widened first.
#extension GL_EXT_bfloat16 : require
layout(binding = 0) buffer Values { bfloat16_t left, right, product; };

void main()
{
    product = dot(left, right);
}
