/* The tree as a picture, in Graphviz's language: a box for each node, with its type under its name. */
#include "backend/print/print.h"

#include "backend/print/description.h"
#include "ir/type_text.h"
#include "support/capacity.h"

enum { MOST_CELLS_SHOWN = 16 };

typedef struct Box {
    Node *node;
    uint32_t parent;
    const char *role;
} Box;

static void add_cell(Basic basic, Cell cell, void *state)
{
    Buffer *label = state;
    Buffer text = {.arena = label->arena};
    add_json_cell(&text, basic, cell);
    buffer_add_character(label, ' ');
    for (size_t i = 0; i < text.length; i++) {
        buffer_add(label, text.bytes[i] == '"' || text.bytes[i] == '\\' ? "\\" : "");
        buffer_add_character(label, text.bytes[i]);
    }
}

static const char *colour_of(const Node *node)
{
    if (node->kind == NODE_CONSTANT)
        return "#fdf0d5";
    if (node->kind == NODE_VARIABLE)
        return "#e2f0dc";
    return node->type->basic == BASIC_VOID || node->kind == NODE_FUNCTION ? "#eeeeee" : "#dfeaf7";
}

static void print_box(Buffer *out, Box box, uint32_t number)
{
    const Node *node = box.node;
    Description description = describe_node(out->arena, node);
    const char *title = description.operation ? description.operation : description.kind;
    buffer_format(out, "  n%u [fillcolor=\"%s\", label=\"", number, colour_of(node));
    buffer_add(out, node->kind == NODE_VARIABLE ? description.name : title);
    if (description.name && node->kind != NODE_VARIABLE)
        buffer_format(out, " %s", description.name);
    if (!for_each_cell(node, MOST_CELLS_SHOWN, add_cell, out))
        buffer_add(out, " ...");
    if (description.type)
        buffer_format(out, "\\n%s%s%s%s", node->no_contraction ? "precise " : "",
                      precision_name(node->precision), node->precision ? " " : "", description.type);
    buffer_format(out, "\"];\n  n%u -> n%u", box.parent, number);
    if (box.role)
        buffer_format(out, " [label=\"%s\"]", box.role);
    buffer_add(out, ";\n");
}

/* Only statements' parts need their roles written: operands are plain from their order. */
static const char *shown_role(const Node *parent, uint32_t position)
{
    return parent->kind == NODE_SELECTION || parent->kind == NODE_LOOP || parent->kind == NODE_SWITCH
               ? child_role(parent, position)
               : NULL;
}

void print_unit_dot(Buffer *out, const Unit *unit)
{
    buffer_format(out,
                  "digraph tree {\n"
                  "  ordering=out;\n"
                  "  node [shape=box, style=\"filled,rounded\", fontname=Helvetica, fontsize=11];\n"
                  "  edge [arrowhead=none, fontname=Helvetica, fontsize=9];\n"
                  "  n0 [fillcolor=white, label=\"%s shader\"];\n",
                  stage_name(unit->language.stage));
    VECTOR(Box) pending = {0};
    for (uint32_t i = unit->items.count; i-- > 0;)
        VECTOR_PUSH(out->arena, pending, (Box){unit->items.items[i]});
    for (uint32_t number = 1; pending.count && !is_overlong(out); number++) {
        Box box = VECTOR_POP(pending);
        print_box(out, box, number);
        /* A member's position is already shown as its name. */
        for (uint32_t position = box.node->op == OP_MEMBER ? 1 : child_count(box.node); position-- > 0;)
            if (*child_slot(box.node, position))
                VECTOR_PUSH(out->arena, pending,
                            (Box){*child_slot(box.node, position), number, shown_role(box.node, position)});
    }
    buffer_add(out, "}\n");
}
