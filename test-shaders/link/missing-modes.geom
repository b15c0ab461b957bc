#version 450
// sheen: -l
void helper() {}
