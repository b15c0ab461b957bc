#version 110
// sheen: -C -i
void main()
{
    4294967296; 0x100000000; 040000000000; 019; 0x; 1e+; 1f; 1.0f; 5l; 0x5s;
}
