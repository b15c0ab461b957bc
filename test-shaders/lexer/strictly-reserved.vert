#version 130
// sheen: -C -r
// sheen: -C
// deviates: the reference accepts it
int image2DShadow;
