#version 450
// sheen: -i
struct Pair { float used; float ignored; };
in float a, b;
in int n;
precise float twice(float x) { return x + x; }
void main()
{
    Pair pair = Pair(a * b, a - b);
    Pair copy = pair;
    float list[2];
    list[n * 2] = a / b;
    precise float result = copy.used + list[0] + float(n + 1);
    float unrelated = a * a;
    list[1] += b * b;
}
