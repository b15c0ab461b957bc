#version 410
uniform sampler2D colors;
void nothing() { return 1; }
int bare() { return; }
float widened() { return 1; }
vec2 reshaped() { return 1; }
int narrowed() { return 1.5; }
sampler2D opaque() { return colors; }
void main()
{
    break;
    continue;
    for (;;) { if (true) break; else continue; }
    discard;
}
