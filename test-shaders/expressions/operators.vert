#version 450
// Each kind of product, and scalars against vectors and matrices.
void main()
{
    float f; int i; uint u; bool b; vec3 v; ivec2 iv; mat2x3 m; mat3x2 n;
    v = f * v - v / f;
    v = m * vec2(v * m);
    mat3 square = m * n + 1.0;
    square *= square;
    v *= square;
    m *= f;
    iv = (iv << u) % 3 ^ ~iv;
    iv >>= i;
    b = !b && v == v || i < u ^^ b;
    f = b ? i : f;
    f = (i++, --f, -f);
}
