#version 450
int scale(float x) { return 2; }
