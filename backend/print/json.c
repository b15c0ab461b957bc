/* The tree as JSON, for tools. A child is a key named after its role, or one of a list's "items". */
#include "backend/print/print.h"

#include "backend/print/description.h"
#include "ir/type_text.h"
#include "support/capacity.h"
#include "support/json.h"

/* A node whose object is open. */
typedef struct Frame {
    Node *node;
    uint32_t next_child;
} Frame;

typedef struct Writer {
    Json json;
    const Unit *unit;
    VECTOR(Frame) frames;
} Writer;

static void write_if_given(Json *json, const char *key, const char *text)
{
    if (text && *text)
        json_string(json, key, text);
}

static void write_cell(Basic basic, Cell cell, void *state)
{
    Json *json = state;
    if (is_overlong(json->out))
        return;
    json_begin_value(json, NULL);
    add_json_cell(json->out, basic, cell);
}

static void write_position(Writer *writer, Location location)
{
    if (location == NO_LOCATION)
        return;
    Position position = source_position(&writer->unit->context->sources, location);
    write_if_given(&writer->json, "file", position.file);
    json_integer(&writer->json, "line", position.line);
    json_integer(&writer->json, "column", position.column);
}

static void write_variable(Json *json, const Node *node)
{
    Buffer qualifiers = {.arena = json->out->arena};
    add_declaration_text(&qualifiers, node->type, node->qualifier, NULL, SHOW_QUALIFIERS);
    const char *text = buffer_text(&qualifiers);
    json_integer(json, "id", node->variable->index);
    json_string(json, "qualifiers", text + strspn(text, " "));
}

static void begin_node(Writer *writer, const char *key, Node *node)
{
    Json *json = &writer->json;
    Description description = describe_node(json->out->arena, node);
    json_begin_object(json, key);
    json_string(json, "kind", description.kind);
    write_if_given(json, "operator", description.operation);
    write_if_given(json, "name", description.name);
    write_if_given(json, "type", description.type);
    write_if_given(json, "precision", precision_name(node->precision));
    if (node->no_contraction)
        json_boolean(json, "precise", true);
    if (node->kind == NODE_VARIABLE)
        write_variable(json, node);
    write_position(writer, node->location);
    if (has_value(node)) {
        json_begin_array(json, "value");
        for_each_cell(node, MOST_PRINTED_BYTES, write_cell, json);
        json_end_array(json);
    }
    if (node->kind == NODE_LIST)
        json_begin_array(json, "items");
    VECTOR_PUSH(json->out->arena, writer->frames, (Frame){node});
}

static void write_tree(Writer *writer, Node *root)
{
    if (is_overlong(writer->json.out))
        return;
    begin_node(writer, NULL, root);
    while (writer->frames.count && !is_overlong(writer->json.out)) {
        Frame *frame = &VECTOR_LAST(writer->frames);
        if (frame->next_child < child_count(frame->node)) {
            uint32_t position = frame->next_child++;
            Node *child = *child_slot(frame->node, position);
            if (child)
                begin_node(writer, child_role(frame->node, position), child);
            continue;
        }
        if (VECTOR_POP(writer->frames).node->kind == NODE_LIST)
            json_end_array(&writer->json);
        json_end_object(&writer->json);
    }
}

void print_unit_json(Buffer *out, const Unit *unit)
{
    Writer writer = {{out}, unit};
    Json *json = &writer.json;
    json_begin_object(json, NULL);
    json_string(json, "stage", stage_suffix(unit->language.stage));
    json_integer(json, "version", unit->language.version);
    json_string(json, "profile", profile_name(unit->language.profile));
    json_begin_array(json, "extensions");
    for (int extension = NO_EXTENSION + 1; extension < EXTENSION_COUNT; extension++)
        if (unit->language.requested[extension])
            json_string(json, NULL, extension_name(extension));
    json_end_array(json);
    json_begin_array(json, "globals");
    FOR_EACH (Variable *const, object, unit->linker_objects)
        write_tree(&writer, variable_node(out->arena, (*object)->location, *object));
    json_end_array(json);
    json_begin_array(json, "items");
    FOR_EACH (Node *const, item, unit->items)
        write_tree(&writer, *item);
    json_end_array(json);
    json_end_object(json);
}
