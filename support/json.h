/* Writing JSON. Start with `Json json = {.out = buffer}`; commas and indentation follow by themselves.
 * Each value takes its key, which is null inside an array and at the top. */
#ifndef SHEEN_SUPPORT_JSON_H
#define SHEEN_SUPPORT_JSON_H

#include "support/buffer.h"

typedef struct Json {
    Buffer *out;
    uint32_t depth;
    bool is_compact; /* all on one line */
    bool has_value;  /* in the innermost open object or array */
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

void json_string(Json *json, const char *key, const char *text);
void json_integer(Json *json, const char *key, int64_t number);
void json_boolean(Json *json, const char *key, bool value);

/* Begins a value whose text the caller adds to `out`. */
void json_begin_value(Json *json, const char *key);

/* Any bytes as a quoted string. Those that are not UTF-8 become U+FFFD. */
void add_json_string(Buffer *out, const char *text, size_t length);

#endif
