#version 450
// sheen: -C
// deviates: the reference reports each byte and names no cause
int a = 1 − + 2;
int b = “3;
