// sheen: -V -C
#version 450
#pragma optimize(off)
#pragma debug(on)
#pragma optimize
#pragma debug[on)
#pragma optimize(maybe)
#pragma debug(on]
#pragma use_storage_buffer now
#pragma use_variable_pointers
#pragma unknown(words)
#pragma
void main() {}
