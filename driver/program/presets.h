/* The settings with which a host takes its shaders. */
#ifndef SHEEN_DRIVER_PROGRAM_PRESETS_H
#define SHEEN_DRIVER_PROGRAM_PRESETS_H

#include "sheen.h"

/* "shadertoy", "webgl" or "webgl2"; false for any other name. */
bool apply_preset(sheen_options *options, const char *name);

#endif
