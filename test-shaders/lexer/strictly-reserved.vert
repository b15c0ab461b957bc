#version 130
// sheen: -C
// sheen: -C --strict
// deviates: the reference has no --strict
int image2DShadow;
