#version 460
// sheen: -V -i -H
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Link;
layout(buffer_reference, std430) buffer Link { Link next; int value; };
layout(push_constant) uniform Start { Link head; };

void main()
{
    restrict Link second = head.next;
    second.value = head.value;
}
