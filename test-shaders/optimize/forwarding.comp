#version 450
// sheen: -V -H
// sheen: -V -H -O
// deviates: optimized modules are sheen's own
layout(local_size_x = 1) in;
layout(binding = 0) buffer One { int a, b; };
layout(binding = 1) buffer MayAlias { int c; };
layout(binding = 2) uniform Steady { int d; };

void main()
{
    int table[4];
    table[d] = a + a;
    c = table[d];
    b = a + d; // `a` is loaded again, and `d` is not
}
