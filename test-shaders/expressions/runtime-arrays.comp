#version 450
// sheen: -V -C
// deviates: the reference writes invalid SPIR-V
layout(binding = 0) buffer A { uint from[]; };
layout(binding = 1) buffer B { uint to[]; };
void main()
{
    to = from;
    to == from;
    (true ? to : from)[0];
}
