#version 460
// sheen: -V -R -i -H
// sheen: -V -R --amb --sacb Counters 1 -H
layout(binding = 2) uniform atomic_uint hits;
layout(binding = 2) uniform atomic_uint misses[2];
layout(binding = 4) uniform atomic_uint other;
void main()
{
    uint n = atomicCounterIncrement(hits) + atomicCounterDecrement(misses[1]) + atomicCounter(other);
    atomicCounterSubtract(other, n);
}
