/* Nodes in sheen's own words. Operators are named after their enumerators. */
#include "backend/print/description.h"

#include "ir/type_text.h"

static const char *operation_name(Arena *arena, Operator op)
{
    const char *upper = operator_enumerator(op) + strlen("OP_");
    char *name = arena_copy_text(arena, upper, strlen(upper));
    for (char *letter = name; *letter; letter++)
        if (*letter >= 'A' && *letter <= 'Z')
            *letter += 'a' - 'A';
    return name;
}

static const char *node_name(Arena *arena, const Node *node)
{
    if (node->kind == NODE_VARIABLE)
        return node->variable->name->text;
    if (node->kind == NODE_FUNCTION || node->op == OP_CALL)
        return node->function->name->text;
    if (node->op == OP_DECLARATION)
        return node->declared->name->text;
    if (node->op == OP_MEMBER)
        return selected_member(node)->name->text;
    if (node->kind == NODE_LOOP)
        return node->loop->tests_first ? "while" : "do";
    if (node->kind != NODE_SWIZZLE)
        return NULL;
    char *letters = NEW_ARRAY(arena, char, node->component_count + 1);
    for (int i = 0; i < node->component_count; i++)
        letters[i] = "xyzw"[node->components[i] & 3];
    return letters;
}

static const char *type_name(Arena *arena, const Type *type)
{
    Buffer text = {.arena = arena};
    buffer_add(&text, glsl_type_name(arena, type));
    for (; is_array(type); type = type->element) {
        buffer_add_character(&text, '[');
        if (type->extent->size)
            buffer_add_signed(&text, type->extent->size);
        buffer_add_character(&text, ']');
    }
    return buffer_text(&text);
}

Description describe_node(Arena *arena, const Node *node)
{
    static const char kinds[][10] = {
        [NODE_CONSTANT] = "constant",   [NODE_VARIABLE] = "variable", [NODE_UNARY] = "unary",
        [NODE_BINARY] = "binary",       [NODE_SWIZZLE] = "swizzle",   [NODE_LIST] = "list",
        [NODE_SELECTION] = "selection", [NODE_SWITCH] = "switch",     [NODE_LOOP] = "loop",
        [NODE_JUMP] = "jump",           [NODE_FUNCTION] = "function", [NODE_METHOD] = "method"};
    bool has_type = node->type->basic != BASIC_VOID || node->kind == NODE_FUNCTION;
    return (Description){kinds[node->kind], node->op == OP_NONE ? NULL : operation_name(arena, node->op),
                         node_name(arena, node), has_type ? type_name(arena, node->type) : NULL};
}

const char *child_role(const Node *parent, uint32_t position)
{
    static const char roles[NODE_METHOD + 1][3][12] = {
        [NODE_UNARY] = {"operand"},
        [NODE_BINARY] = {"left", "right"},
        [NODE_SWIZZLE] = {"operand"},
        [NODE_SELECTION] = {"condition", "then", "else"},
        [NODE_SWITCH] = {"selector", "body"},
        [NODE_LOOP] = {"condition", "body", "step"},
        [NODE_JUMP] = {"operand"},
        [NODE_FUNCTION] = {"parameters", "body"},
        [NODE_METHOD] = {"operand"},
    };
    return parent->kind == NODE_LIST ? NULL : roles[parent->kind][position];
}

typedef struct CellWalk {
    const Cell *next;
    int left; /* how many more may be visited */
    CellVisitor *visit;
    void *state;
} CellWalk;

static bool walk_cells(CellWalk *walk, const Type *type)
{
    for (int count = has_members(type) ? element_count(type) : 0; count > 0; count--)
        FOR_EACH (const Member, member, type->structure->members)
            if (!walk_cells(walk, member->type))
                return false;
    for (int count = has_members(type) ? 0 : component_count(type); count > 0; count--) {
        if (walk->left-- == 0)
            return false;
        walk->visit(type->basic == BASIC_REFERENCE ? BASIC_UINT64 : type->basic, *walk->next++, walk->state);
    }
    return true;
}

bool for_each_cell(const Node *node, int most, CellVisitor *visit, void *state)
{
    if (node->kind == NODE_CONSTANT)
        return walk_cells(&(CellWalk){node->cells, most, visit, state}, node->type);
    return !has_value(node) ||
           walk_cells(&(CellWalk){node->variable->value, most, visit, state}, node->variable->type);
}
