#version 450
// sheen: -V -H -gVS
// deviates: the reference describes lines that the text does not have, and defines main after a branch
layout(location = 0) in float x;
layout(location = 0) out float result;
float start = x > 0.0 ? x + 1.0 : 2.0;

void main()
{
#line 1000
    result = start;
}
