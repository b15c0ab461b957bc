// sheen: --strict -C
// deviates: it has no such flag
#version 450
float gl_Mine() { return 1.0; }
void main()
{
    do int n = 1;
    while (n < 0);
}
