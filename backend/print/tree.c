/* The tree in the reference's -i format: a line for each node, indented by its depth. */
#include "backend/print/print.h"

#include "backend/print/description.h"
#include "backend/print/heading.h"
#include "ir/type_text.h"
#include "support/capacity.h"

#include <math.h>

/* A line still to print: a caption at the place of `node`, or else the node and all below it. */
typedef struct Line {
    const Node *node;
    const char *caption;
    uint32_t depth;
} Line;

typedef struct Printer {
    Buffer *out;
    const Unit *unit;
    VECTOR(Line) pending; /* a stack, as trees can be very deep */
} Printer;

/* A deeper line gives its depth as a number, since the spaces of a long sum would be quadratic. */
enum { DEEPEST_INDENTATION = 4096 };

/* Stands for a list that an error left without an operator, such as the root. */
static const char unfinished_list[] = "ERROR: node is still EOpNull!\n";

static void begin_line(Printer *printer, Location location, uint32_t depth)
{
    Position position = source_position(&printer->unit->context->sources, location);
    buffer_add_signed(printer->out, position.string);
    buffer_add_character(printer->out, ':');
    if (position.line)
        buffer_add_signed(printer->out, position.line);
    else
        buffer_add(printer->out, "? ");
    if (depth <= DEEPEST_INDENTATION)
        buffer_add_spaces(printer->out, 2 * (size_t)depth);
    else
        buffer_format(printer->out, " <depth %u> ", (unsigned)depth);
}

static void print_line(Printer *printer, Location location, uint32_t depth, const char *text)
{
    begin_line(printer, location, depth);
    buffer_add(printer->out, text);
    buffer_add_character(printer->out, '\n');
}

static void queue_node(Printer *printer, const Node *node, uint32_t depth)
{
    if (node)
        VECTOR_PUSH(printer->out->arena, printer->pending, (Line){node, NULL, depth});
}

static void queue_caption(Printer *printer, const Node *owner, uint32_t depth, const char *caption)
{
    VECTOR_PUSH(printer->out->arena, printer->pending, (Line){owner, caption, depth});
}

/* Queues a caption and a part under it, or, without the part, the caption `missing` if there is one. */
static void queue_part(Printer *printer, Line line, const Node *part, const char *caption,
                       const char *missing)
{
    queue_node(printer, part, line.depth + 1);
    if (part || missing)
        queue_caption(printer, line.node, line.depth + 1, part ? caption : missing);
}

/* Constants. */

static void add_real(Printer *printer, double value)
{
    Buffer *out = printer->out;
    if (!isfinite(value)) {
        buffer_add(out, isnan(value) ? "1.#IND" : value < 0 ? "-1.#INF" : "+1.#INF");
        return;
    }
    if (value != 0 && (fabs(value) < 1e-5 || fabs(value) > 1e12))
        add_exponent_text(out, value);
    else
        add_fixed_point_text(out, value);
    if (printer->unit->directives.binary_double_output) {
        uint64_t bits = (Cell){.f = value}.u;
        buffer_add(out, " : ");
        for (int bit = 63; bit >= 0; bit--)
            buffer_add_character(out, bits >> bit & 1 ? '1' : '0');
    }
}

static void add_cell(Printer *printer, Basic basic, Cell cell)
{
    Buffer *out = printer->out;
    if (basic == BASIC_STRING) {
        buffer_format(out, "\"%s\"", cell.text->text);
        return;
    }
    switch (basic_class(basic)) {
    case CLASS_FLOAT: add_real(printer, cell.f); return;
    case CLASS_BOOL: buffer_add(out, cell.u ? "true" : "false"); break;
    case CLASS_SIGNED: buffer_add_signed(out, cell.i); break;
    default: buffer_add_unsigned(out, cell.u); break;
    }
    buffer_add(out, " (const ");
    buffer_add(out, basic_name(basic));
    buffer_add_character(out, ')');
}

typedef struct ValueLines {
    Printer *printer;
    Location location;
    uint32_t depth;
} ValueLines;

static void print_cell(Basic basic, Cell cell, void *state)
{
    const ValueLines *lines = state;
    if (is_overlong(lines->printer->out))
        return;
    begin_line(lines->printer, lines->location, lines->depth);
    add_cell(lines->printer, basic, cell);
    buffer_add_character(lines->printer->out, '\n');
}

static void print_value(Printer *printer, const Node *node, uint32_t depth)
{
    for_each_cell(node, MOST_PRINTED_BYTES, print_cell, &(ValueLines){printer, node->location, depth});
}

/* Expressions. */

static void add_node_type(Buffer *out, const Node *node)
{
    Qualifier qualifier = node_qualifier(node);
    buffer_add(out, " (");
    add_type_text(out, node->type, &qualifier);
    if (node->operation_precision && node->operation_precision != node->precision) {
        buffer_add(out, ", operation at ");
        buffer_add(out, precision_name(node->operation_precision));
    }
    buffer_add_character(out, ')');
}

static void print_variable(Printer *printer, const Node *node, uint32_t depth)
{
    const Variable *variable = node->variable;
    buffer_add_character(printer->out, '\'');
    buffer_add(printer->out, variable->name->text);
    buffer_add_character(printer->out, '\'');
    add_node_type(printer->out, node);
    buffer_add_character(printer->out, '\n');
    if (variable->value)
        print_value(printer, node, depth + 1);
    else
        queue_node(printer, variable->specialization, depth + 1);
}

/* The name of a constructor. Imitates ARRAY_AS_STRUCT. */
static void add_constructed_name(Buffer *out, const Node *node)
{
    const Type *type = node->type;
    if (has_members(type) ||
        (is_array(type) && node->kind == NODE_LIST && node->items.count == 1 && !node->is_literal))
        buffer_add(out, " structure");
    else if (is_cooperative_matrix(type))
        buffer_add(out, type->form == FORM_COOPERATIVE_MATRIX ? " cooperative matrix KHR"
                                                              : " cooperative matrix NV");
    else if (type->form != FORM_PLAIN)
        buffer_add(out, " cooperative vector NV");
    else if (type->rows > 1)
        buffer_format(out, " %s", glsl_type_name(out->arena, type));
    else if (type->basic == BASIC_INT64 || type->basic == BASIC_UINT64)
        buffer_add(out, type->basic == BASIC_INT64 ? " int64" : " uint64");
    else
        buffer_format(out, " %s", basic_name(type->basic));
}

static void add_operation(Buffer *out, const Node *node)
{
    const char *name = dumped_operator_name(node->op);
    if (!*name)
        name = node->kind == NODE_UNARY ? "ERROR: Bad unary op\n" : "ERROR: Bad aggregation op\n";
    if (node->op == OP_MEMBER)
        buffer_format(out, "%s: ", selected_member(node)->name->text);
    buffer_add(out, name);
    if (node->op == OP_CALL)
        buffer_add(out, node->function->mangled_name->text);
    else if (node->op == OP_DECLARATION)
        buffer_add(out, node->declared->name->text);
    else if (node->op == OP_CONSTRUCT)
        add_constructed_name(out, node);
    else if (node->op == OP_CONVERT)
        buffer_format(out, " %s to %s", basic_name(node->operand->type->basic),
                      basic_name(node->type->basic));
    if (node->op != OP_SEQUENCE && node->op != OP_SCOPE && node->op != OP_PARAMETERS &&
        node->op != OP_DECLARATION)
        add_node_type(out, node);
}

/* Imitates SWIZZLE_AS_SEQUENCE. */
static void queue_components(Printer *printer, const Node *node, uint32_t depth)
{
    static const char values[][16] = {"0 (const int)", "1 (const int)", "2 (const int)", "3 (const int)"};
    for (int i = node->component_count; i-- > 0;) {
        queue_caption(printer, node, depth + 2, values[node->components[i] & 3]);
        queue_caption(printer, node, depth + 1, "Constant:");
    }
    queue_caption(printer, node, depth, "Sequence");
}

/* Statements. */

static void add_selection_hints(Buffer *out, const Node *node)
{
    buffer_add(out, node->flatten ? ": Flatten" : "");
    buffer_add(out, node->dont_flatten ? ": DontFlatten" : "");
}

static void print_selection(Printer *printer, Line line)
{
    buffer_add(printer->out, "Test condition and select");
    add_node_type(printer->out, line.node);
    add_selection_hints(printer->out, line.node);
    queue_part(printer, line, line.node->if_false, "false case", NULL);
    queue_part(printer, line, line.node->if_true, "true case", "true case is null");
    queue_part(printer, line, line.node->condition, "Condition", NULL);
}

static void print_switch(Printer *printer, Line line)
{
    buffer_add(printer->out, "switch");
    add_selection_hints(printer->out, line.node);
    queue_node(printer, line.node->body, line.depth + 1);
    queue_caption(printer, line.node, line.depth, "body");
    queue_node(printer, line.node->selector, line.depth + 1);
    queue_caption(printer, line.node, line.depth, "condition");
}

static void print_loop(Printer *printer, Line line)
{
    Buffer *out = printer->out;
    const Loop *loop = line.node->loop;
    buffer_add(out, loop->tests_first ? "Loop with condition tested first"
                                      : "Loop with condition not tested first");
    buffer_add(out, loop->hints >> LOOP_UNROLL & 1 ? ": Unroll" : "");
    buffer_add(out, loop->hints >> LOOP_DONT_UNROLL & 1 ? ": DontUnroll" : "");
    if (loop->hints >> LOOP_DEPENDENCY_INFINITE & 1)
        buffer_add(out, ": Dependency -1");
    else if (loop->hints >> LOOP_DEPENDENCY_LENGTH & 1)
        buffer_format(out, ": Dependency %d", (int)loop->hint_value[LOOP_DEPENDENCY_LENGTH]);
    queue_part(printer, line, loop->step, "Loop Terminal Expression", NULL);
    queue_part(printer, line, loop->body, "Loop Body", "No loop body");
    queue_part(printer, line, loop->condition, "Loop Condition", "No loop condition");
}

static void queue_children(Printer *printer, Line line)
{
    for (uint32_t position = child_count(line.node); position-- > 0;)
        queue_node(printer, *child_slot((Node *)line.node, position), line.depth + 1);
}

/* Prints a node's own line, and queues what comes under it, last first. */
static void print_node(Printer *printer, Line line)
{
    Buffer *out = printer->out;
    const Node *node = line.node;
    if (node->kind == NODE_METHOD)
        return;
    if (node->kind == NODE_LIST && node->op == OP_NONE) {
        buffer_add(out, unfinished_list);
        queue_children(printer, line);
        return;
    }
    begin_line(printer, node->location, line.depth);
    switch ((NodeKind)node->kind) {
    case NODE_CONSTANT:
        buffer_add(out, "Constant:\n");
        print_value(printer, node, line.depth + 1);
        return;
    case NODE_VARIABLE: print_variable(printer, node, line.depth); return;
    case NODE_SWIZZLE:
        buffer_add(out, "vector swizzle");
        add_node_type(out, node);
        queue_components(printer, node, line.depth + 1);
        queue_children(printer, line);
        break;
    case NODE_SELECTION: print_selection(printer, line); break;
    case NODE_SWITCH: print_switch(printer, line); break;
    case NODE_LOOP: print_loop(printer, line); break;
    case NODE_JUMP:
        buffer_add(out, dumped_operator_name(node->op));
        buffer_add(out, node->operand ? " with expression" : "");
        queue_children(printer, line);
        break;
    case NODE_FUNCTION:
        buffer_format(out, "Function Definition: %s", node->function->mangled_name->text);
        add_node_type(out, node);
        queue_children(printer, line);
        break;
    default:
        add_operation(out, node);
        queue_children(printer, line);
        break;
    }
    buffer_add_character(out, '\n');
}

static void print_subtree(Printer *printer, const Node *root, uint32_t depth)
{
    queue_node(printer, root, depth);
    while (printer->pending.count && !is_overlong(printer->out)) {
        Line line = VECTOR_POP(printer->pending);
        if (line.caption)
            print_line(printer, line.node->location, line.depth, line.caption);
        else
            print_node(printer, line);
    }
}

void print_unit(Buffer *out, const Unit *unit)
{
    Printer printer = {out, unit};
    print_heading(out, unit);
    if (unit->log.error_count)
        buffer_add(out, unfinished_list);
    else
        print_line(&printer, NO_LOCATION, 0, "Sequence");
    FOR_EACH (Node *const, item, unit->items)
        print_subtree(&printer, *item, 1);
    print_line(&printer, NO_LOCATION, 1, "Linker Objects");
    FOR_EACH (Variable *const, object, unit->linker_objects)
        print_subtree(&printer, variable_node(out->arena, NO_LOCATION, *object), 2);
}
