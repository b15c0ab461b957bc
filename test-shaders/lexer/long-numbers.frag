#version 450
// sheen: -i
// Numbers on both sides of the lengths at which they are read in one step.
const float short_enough = 0.1234567890123456, too_long = 0.12345678901234567890123;
const double exact = 9007199254740991.0lf, inexact = 9007199254740993.0lf;
const uint padded = 0x00000000000000000FFu, highest = 4294967295u, octal = 037777777777u;
void main() {}
