#version 450
// sheen: -V
// deviates: the reference lets the members overlap
layout(std430, binding = 0) buffer Data { uint implicit[]; layout(offset = 8) uint inside; };
void main() { implicit[2] = inside; }
