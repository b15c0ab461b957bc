#version 400
void pick(float x) {}
void pick(double x) {}
void either(int a, float b) {}
void either(float a, int b) {}
float fill(out int value) { value = 1; return 0.0; }
float sin(int a, int b) { return 0.0; }
void main()
{
    int i; double d;
    pick(i);       // float is nearer than double
    either(i, i);  // ambiguous
    fill(d);       // through a temporary
    fill(1);
    sin(1.0);      // an exact match finds the built-in
    sin(1);        // but the shader's own function hides it from conversions
    max(d, 1);
    i(2);
}
