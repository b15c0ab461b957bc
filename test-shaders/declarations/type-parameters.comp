#version 460
// sheen: -V -C
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_long_vector : require
#extension GL_ARM_tensors : require
int variable;
coopmat<float, 3, 16, 16, 0> fine;
coopmat<bool, 3, 16, 16, 0> component;
coopmat<float, 3, 16, variable, 7> values;
shared coopmat<float, 3, 16, 16, 0> in_memory;
fcoopmatNV<8, 3, 16, 16> bits;
coopvecNV<float, 0> empty;
vector<float> no_length;
tensorARM<int, 2> not_uniform;
float<2> plain;

void main() {}
