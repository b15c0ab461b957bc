#version 310 es
// sheen: -C -r
// sheen: -C
// deviates: the reference accepts it

void main()
{
    subgroupElect();
}
