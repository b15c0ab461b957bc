#version 450
const int count = 3;
int variable;
float sized[count * 2];
float[2] nested[3];
float later[];
float zero[0];
float moving[variable];
float inner[2][];
float single;

void use() { later[3] = 1.0; }

float later[5];
float later[6];
float single[2];

void main() { float local[] = float[](1.0, 2.0); }
