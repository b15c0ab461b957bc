#version 450
in float f;
void main()
{
    int i = 0;
    while (bool more = i < 4) { i++; }
    while (i) i--;
    do { int i = 2; } while (f);
    do i++; while (i < 3);
    for (int j = 0, k = 1; bool more = j < k; j++) { int j; }
    for (i = 0; ; ) break;
    for (;;) ;
    if (f) {} else if (i == 1) int hidden = 1; else {}
    hidden = 2;
}
