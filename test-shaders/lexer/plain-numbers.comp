// sheen: -i
// Numbers on either side of those that are read the short way.
#version 450
void main()
{
    int a[] = int[](0, 7, 010, 0x0, 0X1f, 2147483647, 4294967295, 0x0000000000001, 0x00000000000001);
    uint b[] = uint[](0u, 07U, 0xFFFFFFFFu, 4294967295u);
    float c[] = float[](0., .5, 1.f, 1.5F, 0.1234567890123, 0.12345678901234, 123456789012.5f, 1.5e1, 00.25);
}
