#version 450
// sheen: -V -C
// deviates: the reference writes invalid modules for these
layout(constant_id = 0) const int width = 8;
layout(constant_id = 1) const int area = width * width;
layout(binding = 0) buffer A { int count; int values[]; };

void main()
{
    count = area;
}
