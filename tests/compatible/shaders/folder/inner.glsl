#ifndef QUARTER
#define QUARTER 0.25
#endif
