// sheen: -i -C -l
// deviates: it takes a name for a type where a later declarator hides the type
#version 450
struct S { int S; };
struct T { float a, S; S inner; };
S made(S S) { return S; }
S pair(S a, S b) { return a; }
void main()
{
    S a = S(1), b[2] = S[2](S(2), S(3));
    T t = { 1.0, 2.0, S(4) };
    { S S; S.S = t.inner.S; }
    { int c, S; S = 1; }
    { int d = 1, S = 2; }
    { struct S { bool b; }; S e; }
    for (int i = 0, T = 1; i < T; i++) {}
    int f[S(1).S], g[2];
    S[2] h;
}
