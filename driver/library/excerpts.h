/* The gcc and rich formats of messages. */
#ifndef SHEEN_DRIVER_LIBRARY_EXCERPTS_H
#define SHEEN_DRIVER_LIBRARY_EXCERPTS_H

#include "driver/library/findings.h"

/* tint.frag:5:14: error: 'x': undeclared identifier [undeclared-identifier] */
void add_headline(Buffer *out, const Finding *finding, bool in_colour);

/*     5 |     colour = x + 1;
 *       |              ^        */
void add_excerpt(Buffer *out, const Finding *finding, bool in_colour);

#endif
