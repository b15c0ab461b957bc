#version 450
// sheen: -V -H
// deviates: the reference leaves `after` inside the array
layout(std430, binding = 0) buffer Data { uint implicit[]; uint after; layout(offset = 64) uint far; };
void main() { implicit[2] = after + far; }
