#ifndef HALF
#define HALF
#endif
count += 1;
