#version 450
#extension GL_NV_gpu_shader5 : require
void pick(int x) {}
void pick(int64_t x) {}
void pick(uint64_t x) {}
void pick(float x) {}
void main() { int8_t small; uint16_t natural; pick(small); pick(natural); }
