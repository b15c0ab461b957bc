#version 450
#extension GL_NO_such : warn
void main()
{
    missing = 1;
    absent = 2;
}
