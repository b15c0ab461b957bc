#version 450
// sheen: --trace-parse
// deviates: the reference has no --trace-parse
int count = 1 + 2;
