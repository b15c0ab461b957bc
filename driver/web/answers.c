#include "driver/web/answers.h"

#include "driver/text.h"
#include "support/map.h"
#include "support/vector.h"

static const char kinds[][12] = {"variable", "constant", "parameter", "member", "function",
                                 "struct",   "block",    "macro",     "file",   "keyword",
                                 "type",     "layout",   "extension"};
static const char region_kinds[][12] = {"inactive", "braces", "conditional", "comment", "include", "word"};
_Static_assert(COUNT_OF(kinds) == SHEEN_KIND_EXTENSION + 1, "a word for each sheen_kind");
_Static_assert(COUNT_OF(region_kinds) == SHEEN_REGION_WORD + 1, "a word for each sheen_region_kind");

static void add_text(Json *json, const char *key, const char *text)
{
    if (text && *text)
        json_string(json, key, text);
}

static void add_span(Json *json, const char *key, sheen_span span)
{
    if (!span.file)
        return;
    json_begin_object(json, key);
    json_string(json, "file", span.file);
    json_integer(json, "start", (int64_t)span.start);
    json_integer(json, "end", (int64_t)span.end);
    json_end_object(json);
}

static void add_message(Json *json, const sheen_diagnostic *diagnostic)
{
    json_string(json, "severity", severity_word(diagnostic->severity));
    json_string(json, "name", diagnostic->name);
    json_string(json, "message", diagnostic->text);
    add_text(json, "file", diagnostic->file);
    if (diagnostic->column) {
        json_integer(json, "line", diagnostic->line);
        json_integer(json, "column", diagnostic->column);
    }
    add_span(json, "span", diagnostic->span);
    if (!diagnostic->fix)
        return;
    json_begin_object(json, "fix");
    json_string(json, "title", diagnostic->fix->title);
    add_span(json, "span", diagnostic->fix->span);
    json_string(json, "text", diagnostic->fix->text);
    json_end_object(json);
}

void answer_outcome(Json *json, const sheen_result *result)
{
    json_boolean(json, "ok", sheen_result_status(result) == SHEEN_OK);
    json_begin_array(json, "diagnostics");
    size_t next = 0;
    for (const sheen_diagnostic *diagnostic = sheen_result_diagnostic(result, next); diagnostic;) {
        json_begin_object(json, NULL);
        add_message(json, diagnostic);
        json_begin_array(json, "notes");
        while ((diagnostic = sheen_result_diagnostic(result, ++next)) && diagnostic->severity == SHEEN_NOTE) {
            json_begin_object(json, NULL);
            add_message(json, diagnostic);
            json_end_object(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

void answer_compilation(Json *json, const sheen_result *result)
{
    json_string(json, "log", sheen_result_text(result, SHEEN_TEXT_LOG, 0, NULL));
    json_begin_array(json, "includes");
    for (size_t i = 0; sheen_result_include(result, i); i++)
        json_string(json, NULL, sheen_result_include(result, i));
    json_end_array(json);
    const char *reflection = sheen_result_text(result, SHEEN_TEXT_REFLECTION_JSON, 0, NULL);
    if (*reflection) {
        json_begin_value(json, "reflection");
        buffer_add(json->out, reflection);
    }
}

/* The index. */

static void describe(Json *json, const sheen_declaration *declaration)
{
    json_string(json, "kind", kinds[declaration->kind]);
    json_string(json, "name", declaration->name);
    json_string(json, "text", declaration->text);
    json_boolean(json, "builtin", declaration->is_builtin);
    add_text(json, "value", declaration->value);
    add_text(json, "layout", declaration->layout);
    add_text(json, "comment", declaration->comment);
    if (declaration->kind != SHEEN_KIND_FUNCTION && !declaration->parameter_count)
        return;
    json_begin_array(json, "parameters");
    for (size_t i = 0; i < declaration->parameter_count; i++) {
        sheen_span span = declaration->parameters[i];
        json_begin_value(json, NULL);
        add_json_string(json->out, declaration->text + span.start, span.end - span.start);
    }
    json_end_array(json);
}

/* One declaration refers to another by its position in this list. */
typedef struct Declarations {
    VECTOR(const sheen_declaration *) list;
    Map counts; /* the length of the list, once it held each */
} Declarations;

static int64_t position_of(Arena *arena, Declarations *all, const sheen_declaration *declaration)
{
    void **count = map_slot(arena, &all->counts, declaration);
    if (!*count) {
        VECTOR_PUSH(arena, all->list, declaration);
        *count = (void *)(uintptr_t)all->list.count;
    }
    return (int64_t)(uintptr_t)*count - 1;
}

static void add_uses(Json *json, const sheen_result *result, Declarations *all)
{
    json_begin_array(json, "uses");
    const sheen_use *use;
    for (size_t i = 0; (use = sheen_result_use(result, i)); i++) {
        json_begin_object(json, NULL);
        add_span(json, "span", use->span);
        json_integer(json, "declaration", position_of(json->out->arena, all, use->declaration));
        json_boolean(json, "declares", use->declares);
        json_boolean(json, "writes", use->writes);
        add_text(json, "expansion", use->expansion);
        json_end_object(json);
    }
    json_end_array(json);
}

static void add_declarations(Json *json, Declarations *all)
{
    json_begin_array(json, "declarations");
    for (uint32_t i = 0; i < all->list.count; i++) {
        const sheen_declaration *declaration = all->list.items[i];
        json_begin_object(json, NULL);
        describe(json, declaration);
        add_span(json, "place", declaration->place);
        add_span(json, "whole", declaration->whole);
        add_span(json, "scope", declaration->scope);
        if (declaration->parent)
            json_integer(json, "parent", position_of(json->out->arena, all, declaration->parent));
        json_end_object(json);
    }
    json_end_array(json);
}

void answer_index(Json *json, const sheen_result *result)
{
    Declarations all = {0};
    for (size_t i = 0; sheen_result_declaration(result, i); i++)
        position_of(json->out->arena, &all, sheen_result_declaration(result, i));
    add_uses(json, result, &all);
    add_declarations(json, &all);
    answer_regions(json, result);
    json_begin_array(json, "hints");
    const sheen_hint *hint;
    for (size_t i = 0; (hint = sheen_result_hint(result, i)); i++) {
        json_begin_object(json, NULL);
        json_string(json, "kind", hint->is_parameter ? "parameter" : "layout");
        add_span(json, "span", hint->span);
        json_string(json, "text", hint->text);
        json_end_object(json);
    }
    json_end_array(json);
}

void answer_regions(Json *json, const sheen_result *result)
{
    json_begin_array(json, "regions");
    const sheen_region *region;
    for (size_t i = 0; (region = sheen_result_region(result, i)); i++) {
        json_begin_object(json, NULL);
        json_string(json, "kind", region_kinds[region->kind]);
        add_span(
            json, "span",
            (sheen_span){region->span.file ? region->span.file : "", region->span.start, region->span.end});
        json_end_object(json);
    }
    json_end_array(json);
}

void answer_places(Json *json, const sheen_result *result)
{
    json_begin_array(json, "spans");
    for (size_t i = 0; sheen_result_use(result, i); i++)
        add_span(json, NULL, sheen_result_use(result, i)->span);
    json_end_array(json);
}

static void add_descriptions(Json *json, const char *key, const sheen_declaration *const *items, size_t count)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++) {
        json_begin_object(json, NULL);
        describe(json, items[i]);
        json_end_object(json);
    }
    json_end_array(json);
}

void answer_completion(Json *json, const sheen_completion *completion)
{
    add_span(json, "word", completion->word);
    add_descriptions(json, "offers", completion->offers, completion->offer_count);
    add_descriptions(json, "signatures", completion->signatures, completion->signature_count);
    json_integer(json, "bestSignature", (int64_t)completion->best_signature);
    json_integer(json, "argument", (int64_t)completion->argument);
    add_text(json, "includeMark", (char[]){completion->include_mark, '\0'});
}
