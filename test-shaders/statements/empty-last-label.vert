#version 460
// sheen: -C
// deviates: the reference also rejects the first three
uniform int which;
void main() {
    switch (which) { default: {} }
    switch (which) { case 1: ; }
    switch (which) { case 1: int unused; }
    switch (which) { case 1: {} default: }
}
