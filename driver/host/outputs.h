/* The files that the program writes. This takes over the process's signals, so no library uses it. */
#ifndef SHEEN_DRIVER_HOST_OUTPUTS_H
#define SHEEN_DRIVER_HOST_OUTPUTS_H

#include "support/buffer.h"

/* For main(), before any thread starts. A signal that ends the process then waits for the files that
 * are being replaced, and other programs can be waited for whatever the parent ignored. */
void output_prepare_signals(void);

/* Replaces a regular file all at once or not at all, keeping its mode and the links that lead to it.
 * A device or a pipe is written in place. A failure leaves its reason in errno. */
bool output_write(Arena *arena, const char *path, const void *bytes, size_t length);

/* A text that is the same for all paths to one output; null for a device or a pipe. */
const char *output_identity(Arena *arena, const char *path);

#endif
