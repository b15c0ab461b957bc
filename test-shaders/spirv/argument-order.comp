#version 450
// sheen: -V -H
// deviates: the reference reads an argument after a later one has changed it
layout(binding = 0) buffer State { uint counter; uint other; };

uint gap(uint before, uint after) { return after - before; }
uint bump() { return ++counter; }
uint relay() { return bump(); }

void main()
{
    uvec2 pair = uvec2(0);
    other = gap(counter, atomicAdd(counter, 1u));
    other = gap(counter, relay());
    other = gap(pair.x, pair.x++);
    // Nothing here changes the first argument, which is therefore still read last.
    other = gap(other, relay());
    other = gap(pair.x, pair.y++);
}
