/* The user's options, put in the terms of each pass. */
#ifndef SHEEN_DRIVER_LIBRARY_PLAN_H
#define SHEEN_DRIVER_LIBRARY_PLAN_H

#include "backend/link/link.h"
#include "backend/reflect/reflect.h"
#include "backend/spirv/spirv.h"
#include "driver/library/options.h"

Target plan_target(const sheen_options *options);
const Options *plan_front_end(Arena *arena, const sheen_options *options);

/* The lines that come before a source's own. */
const char *plan_preamble(Context *context, const sheen_options *options);

SourceParts plan_parts(Arena *arena, const sheen_options *options);

LinkOptions plan_linking(const sheen_options *options);

/* Adds what the options of a stage ask of the assignment of bindings and locations. */
void plan_mapping(Arena *arena, const sheen_options *options, Stage stage, MapOptions *map);

ReflectOptions plan_reflection(const sheen_options *options);

SpirvOptions plan_generation(Arena *arena, const sheen_options *options, Stage stage);

#endif
