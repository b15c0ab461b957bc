#version 450
#extension all : warn
void main() {}
