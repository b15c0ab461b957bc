/* A module as the contents of a file: bytes, or C. */
#ifndef SHEEN_DRIVER_HOST_MODULE_TEXT_H
#define SHEEN_DRIVER_HOST_MODULE_TEXT_H

#include "sheen.h"
#include "support/buffer.h"

/* The module's own bytes, not a copy: the buffer cannot grow. */
Buffer format_binary(const sheen_module *module);

/* glslang's -x; with a variable's name, its --vn. */
void format_hexadecimal(Buffer *output, const sheen_module *module, const char *variable);

/* glslc's -mfmt=num; with braces, its -mfmt=c. */
void format_numbers(Buffer *output, const sheen_module *module, bool braces);

#endif
