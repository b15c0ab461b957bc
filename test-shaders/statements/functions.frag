#version 450
in float f;
const float qualified() { return 1.0; }
float unsized_result[]();
void two_voids(int a, void);
int twice(int x);
int twice(int x);
float twice(int x);
void directions(in int a, out int b);
void directions(out int a, out int b) {}
int defined_twice() { return 1; }
int defined_twice() { return 2; }
float f(int taken) { return 1.0; }
void same_name(int a, float a) {}
int silent() {}
void unnamed(int, float) {}
float sin(float x) { return x; }
int cos(float x);
void shadowing(int a) { int a; }
int main(int count)
{
    void local(int);
    local(1);
    return 0;
}
