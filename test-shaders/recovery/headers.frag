// sheen: --diagnostics=gcc
// deviates: it has no such format
#version 450
int count(int n)
{
    if (n > ) { n = first; } else { n = 2; }
    while (n < 3 { n++; break; }
    for (int i = 0; i < ; i++) { if (i > n) continue; }
    for (int i = 0 i < 4; i++) n += i;
    do { n--; } while (n > 0)
    switch (n +) { case 1: n = second; break; }
    n = n > 1 ? 2 3;
    return max(n, 1;
}
void main()
{
    = 1;
    if (count(third) > 0) discard
}
