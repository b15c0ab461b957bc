#version 450
// sheen: -V -H
// deviates: the reference cannot take inner sizes from nested lists
const float table[][] = {{1, 2, 3}, {4, 5, 6}};

void main() { gl_Position = vec4(table[1][2], table.length(), table[0].length(), 1); }
