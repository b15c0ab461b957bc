#version 450
// sheen: -V -H
// deviates: the reference decorates these with NonWritable and NonReadable, which is invalid
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { int value; };
layout(push_constant) uniform Cells { Cell source, target; };

int load(readonly Cell cell)
{
    return cell.value;
}

void main()
{
    readonly Cell from = source;
    writeonly Cell to = target;
    to.value = load(from);
}
