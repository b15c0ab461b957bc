#version 460
// sheen: -G -H
// deviates: the reference passes pointers into variables
layout(binding = 0) uniform atomic_uint counters[4];
layout(location = 0) flat in int slot;
layout(location = 0) out uint ticket;

uint take(atomic_uint counter) { return atomicCounterIncrement(counter); }

void main() { ticket = take(counters[slot]); }
