#version 450
// sheen: -V
// Deeper than the parser's first stack, so that Bison's own loop takes over in the middle of an expression.
#define TEN(x) (1.0 + (1.0 + (1.0 + (1.0 + (1.0 + (1.0 + (1.0 + (1.0 + (1.0 + (1.0 + x))))))))))
layout(location = 0) in float seed;
layout(location = 0) out float sum;
void main() { sum = TEN(TEN(TEN(TEN(TEN(TEN(TEN(TEN(seed)))))))) * 2.0; }
