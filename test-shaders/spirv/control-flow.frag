#version 450
// sheen: -V -H
// Blocks come out in structured order, and dead ones shrink to what the structure needs.
layout(location = 0) flat in int mode;
layout(location = 0) out float result;

float pick(int n)
{
    if (n > 2)
        return 1.0;
    else
        return 2.0;
}

void main()
{
    switch (mode) {
    case 0:
        result = 0.5;
    case 1:
    default:
        result += 1.0;
        break;
    case 7:
        discard;
    case 9:
        break;
    }
    for (int i = 0; i < mode && result < 4.0; i++) {
        if (i == 1 || pick(i) > 1.0)
            continue;
        else if (i == 2)
            break;
        result *= 2.0;
    }
    do {
        return;
    } while (result > 0.0);
    while (true) {
        result = mode > 0 ? pick(mode) : result;
    }
}
