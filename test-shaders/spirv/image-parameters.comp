#version 450
// sheen: -V -H
// deviates: the reference passes a pointer of another type; sheen copies the functions for it
layout(binding = 0, rgba8) writeonly uniform image2D canvas;
layout(binding = 1, r32f) writeonly uniform image2D depths;

void put(writeonly image2D target) { vec4 white = vec4(1.0); imageStore(target, ivec2(0), white); }
void relay(writeonly image2D target) { put(target); }

void main()
{
    put(canvas);
    relay(depths);
    relay(canvas);
}
