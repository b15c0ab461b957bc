#version 310 es
// sheen: -C
// sheen: -C --strict
// deviates: only --strict asks for the extension in this stage

void main()
{
    subgroupElect();
}
