/* The parts of a result as JSON, in the shapes of web/source/types.ts. Each adds to an open object. */
#ifndef SHEEN_DRIVER_WEB_ANSWERS_H
#define SHEEN_DRIVER_WEB_ANSWERS_H

#include "sheen.h"
#include "support/json.h"

/* Whether it succeeded, and its diagnostics. */
void answer_outcome(Json *json, const sheen_result *result);

void answer_compilation(Json *json, const sheen_result *result);
void answer_index(Json *json, const sheen_result *result);
void answer_regions(Json *json, const sheen_result *result);
void answer_places(Json *json, const sheen_result *result);
void answer_completion(Json *json, const sheen_completion *completion);

#endif
