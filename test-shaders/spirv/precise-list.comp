#version 460
// sheen: -V -H
// deviates: the reference follows the list without end
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Link;
layout(buffer_reference) buffer Link { Link next; float weight; };
layout(binding = 0) buffer List { Link link; float total; };

void main()
{
    link.next.weight = total * 2.0 + 1.0;
    link = link.next;
    precise float last = link.weight;
}
