#version 460
// sheen: --target-env vulkan1.1 -H
// deviates: the reference keeps the result in a variable of the buffer's storage class
#extension GL_EXT_long_vector : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Values { vector<float, 5> fractions, wholes; };

void main() { fractions = modf(fractions, wholes); }
