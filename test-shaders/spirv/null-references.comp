#version 460
// sheen: -V -H
// sheen: -V -C -DSHARED
// deviates: the reference makes null constants of pointers
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Link;
layout(buffer_reference) buffer Link { Link next; };
struct Cursor { Link ends[2]; int steps; };
Cursor cursor = {};
#ifdef SHARED
shared Link head = {};
#endif

void main() { cursor.ends[0].next = cursor.ends[1]; }
