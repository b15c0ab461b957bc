#version 450
// sheen: -V --diagnostics=gcc
// deviates: the reference has no such format
float inner(float x)
{
    for (int i = 0; i < 2; i++) {
        if (x > 0.0 &&
                x < 1.0) {
            x = -x; // The brace belongs after this.
        x += 1.0;
    }
    return x;
}

float outer(float x) {
    switch (int(x)) {
    case 0:
        return 1.0;
    }
    return x;

layout(location = 0) out vec4 colour;

void main()
{
    if (colour.x > 0.0) {
        colour = vec4(inner(1.0));
    else {
        colour = vec4(outer(2.0));
    }
}
