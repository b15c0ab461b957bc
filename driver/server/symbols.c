/* The declarations of a document, or of the workspace, less those within functions and macros. */
#include "driver/server/builds.h"
#include "driver/server/kinds.h"
#include "driver/server/survey.h"

enum { MOST_WORKSPACE_SYMBOLS = 2000 };

typedef VECTOR(const sheen_use *) Uses;

static bool is_symbol(const sheen_use *use)
{
    const sheen_declaration *outermost = use->declaration;
    while (outermost->kind == SHEEN_KIND_MEMBER && outermost->parent)
        outermost = outermost->parent;
    return use->declares && (!outermost->parent || outermost->parent->kind == SHEEN_KIND_BLOCK) &&
           outermost->kind != SHEEN_KIND_PARAMETER;
}

/* Of a prototype, only the name is known. */
static sheen_span extent_of(const sheen_use *use)
{
    sheen_span place = use->declaration->place;
    return place.file == use->span.file && place.start == use->span.start ? use->declaration->whole
                                                                          : use->span;
}

static void begin_symbol(Server *server, const sheen_declaration *declaration, const char *capability)
{
    json_begin_object(&server->json, NULL);
    json_string(&server->json, "name", declaration->name);
    json_integer(&server->json, "kind",
                 kind_rows[declaration->kind].symbol[!client_can(server, capability, NULL)]);
}

static void add_flat_symbol(Server *server, const sheen_use *use, sheen_span span, const char *capability)
{
    begin_symbol(server, use->declaration, capability);
    add_location(server, &server->json, "location", span);
    if (use->declaration->parent)
        json_string(&server->json, "containerName", use->declaration->parent->name);
    json_end_object(&server->json);
}

static const char DOCUMENT_KINDS[] = "/textDocument/documentSymbol/symbolKind/valueSet";

static bool is_child(const sheen_use *use, const sheen_use *parent)
{
    return use->declaration->parent == parent->declaration && use->span.end <= extent_of(parent).end;
}

/* Members follow the name of what holds them. Returns the position after the symbol and its children. */
static uint32_t add_nested_symbol(Server *server, File *file, Uses uses, uint32_t position)
{
    const sheen_use *use = uses.items[position++];
    const char *text = use->declaration->text;
    Json *json = &server->json;
    begin_symbol(server, use->declaration, DOCUMENT_KINDS);
    json_string(json, "detail", arena_copy_text(&server->arena, text, strcspn(text, "{\n")));
    add_range(server, json, "selectionRange", file, use->span);
    add_range(server, json, "range", file, extent_of(use));
    json_begin_array(json, "children");
    while (position < uses.count && is_child(uses.items[position], use))
        position = add_nested_symbol(server, file, uses, position);
    json_end_array(json);
    json_end_object(json);
    return position;
}

void list_document_symbols(Server *server)
{
    File *file = file_at(server, "/textDocument/uri", false);
    const sheen_result *result = analyze(server, file, true).result;
    Uses uses = {0};
    const sheen_use *use;
    for (size_t i = 0; (use = sheen_result_use(result, i)); i++)
        if (is_symbol(use) && is_in_file(use->span, file))
            VECTOR_PUSH(&server->arena, uses, use);
    bool nests = client_can(server, "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport", NULL);
    json_begin_array(&server->json, NULL);
    for (uint32_t i = 0; i < uses.count && nests;)
        i = add_nested_symbol(server, file, uses, i);
    for (uint32_t i = 0; i < uses.count && !nests; i++)
        add_flat_symbol(server, uses.items[i], extent_of(uses.items[i]), DOCUMENT_KINDS);
    json_end_array(&server->json);
}

/* The protocol asks for a relaxed match: the query's characters in order, in any case. */
static bool matches(const char *name, const char *query)
{
    for (; *name && *query; name++)
        query += lower_case(*name) == lower_case(*query);
    return !*query;
}

static void add_matches(Server *server, Build build, const char *query, NameTable *seen)
{
    sheen_result *result = analyze_variant(server, (Builds){&build, 1}, 0, true).result;
    const sheen_use *use;
    for (size_t i = 0; (use = sheen_result_use(result, i)) && seen->count < MOST_WORKSPACE_SYMBOLS; i++) {
        if (!is_symbol(use) || !matches(use->declaration->name, query))
            continue;
        const char *key = arena_format(&server->arena, "%s:%zu", use->span.file, use->span.start);
        if (name_table_add(&server->arena, seen, key))
            add_flat_symbol(server, use, use->span, "/workspace/symbol/symbolKind/valueSet");
    }
    drop_result(server, result);
}

/* Of each shader's first variant, since the user is waiting at each letter. */
void list_workspace_symbols(Server *server)
{
    const char *query = text_at(server, server->parameters, "/query", NULL);
    forget_survey(server);
    Files files = all_files(server);
    NameTable seen = {0};
    json_begin_array(&server->json, NULL);
    FOR_EACH (File *const, file, files) {
        Builds builds = {0};
        if (!is_shader(server, *file) || seen.count == MOST_WORKSPACE_SYMBOLS)
            continue;
        add_own_builds(server, *file, &builds);
        add_matches(server, *builds.items, query, &seen);
    }
    json_end_array(&server->json);
}
