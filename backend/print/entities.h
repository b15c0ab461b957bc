/* What the index knows, in GLSL's own syntax. */
#ifndef SHEEN_BACKEND_PRINT_ENTITIES_H
#define SHEEN_BACKEND_PRINT_ENTITIES_H

#include "ir/index.h"
#include "ir/unit.h"

/* Its declaration: "layout(binding = 1) uniform sampler2D albedo". */
const char *entity_text(const Unit *unit, const Entity *entity);

/* The value of a constant: "vec2(0.5, 1.0)". Empty for anything else. */
const char *entity_value(const Unit *unit, const Entity *entity);

#endif
