#version 450
// sheen: -V -H
// An array and its first row begin at the same cell, and are two constants.
layout(location = 0) flat in int row;
layout(location = 0) out float weight;
const float weights[2][2] = {{1.0, 2.0}, {3.0, 4.0}};

void main() { weight = weights[0][row] + weights[row][1] + weights[0][row] + weights[row][0]; }
