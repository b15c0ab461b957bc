#version 450
// sheen: -C
int a @ = 1 $;
int b \ = ::2;
int c = 'x' 3;
int d = "text" 4;
/* never closed
