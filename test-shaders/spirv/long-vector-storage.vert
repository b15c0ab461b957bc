#version 460
// sheen: -V -C
// deviates: the reference writes an invalid module
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const int width = 5;
layout(binding = 0) uniform Values { vector<float, width> values; };
struct Wide { vector<float, 5> five; };
layout(location = 0) out Wide wide;

void main() { wide.five[0] = values[0]; }
