#version 150
void again(int times) {}
