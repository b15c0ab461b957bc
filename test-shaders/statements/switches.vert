#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : enable
in int n;
void main()
{
    int x;
    case 1: ;
    default: ;
    switch (n) {}
    switch (n) { x = 1; case 1: x = 2; }
    switch (n) { int y; x = 1; case 1: x = 2; }
    switch (n) { int y; x = 1; }
    switch (n) { case 1: case 1: case 1u: default: default: break; }
    switch (n) { case n: case 1.5: case ivec2(1): case true: break; }
    switch (n) { case 1: { case 2: x = 1; } if (x > 1) default: ; }
    switch (1.5) { case 1: }
    switch (ivec2(n)) { case 1: switch (x) { case 1: continue; } }
    switch (int64_t(n)) { case 1l: case 2: break; }
    switch (uint16_t(n)) { case 1us: case 2us: case 1us: break; }
    discard;
}
