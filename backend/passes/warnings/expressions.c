/* What an expression reads and writes, in order. A write in one side of `?:`, `&&` or `||` counts for both.
 */
#include "backend/passes/warnings/flow.h"

typedef enum Action {
    READ,
    READ_ANY, /* an `inout` argument, of which the callee may want only a part */
    WRITE,
    GUARD /* what follows depends on what has been read */
} Action;

enum { MOST_PARTS = 64 };

/* The parts of a variable that an l-value names. */
typedef struct Selection {
    Parts parts;
    int first;     /* the position of its first scalar */
    bool is_exact; /* if not, it is only somewhere among those parts */
} Selection;

static Parts run_of_parts(int first, int count)
{
    return count >= MOST_PARTS ? ~(Parts)0 : (((Parts)1 << count) - 1) << first;
}

static bool is_divided(const Type *type)
{
    int count = component_count(type);
    return count > 0 && count <= MOST_PARTS && !is_cooperative_matrix(type);
}

Parts all_parts(const Type *type)
{
    return is_divided(type) ? run_of_parts(0, component_count(type)) : 1;
}

static bool holds_no_value(const Type *type)
{
    return is_opaque(type) || type->basic == BASIC_SPIRV_TYPE || type->basic == BASIC_FUNCTION;
}

Local *local_of(Flow *flow, const Variable *variable)
{
    const Qualifier *qualifier = variable->qualifier;
    if ((qualifier->storage != STORAGE_TEMPORARY && qualifier->storage != STORAGE_OUT) ||
        qualifier->flags & QUALIFIER_NULL_INITIALIZED)
        return NULL;
    Local **local = &flow->locals[variable->index];
    if (!*local) {
        bool is_followed = !type_contains(variable->type, holds_no_value);
        *local = COPY(flow->arena, Local, (&(Local){variable, .taken_as_set = is_followed ? 0 : ~(Parts)0}));
    }
    return *local;
}

/* L-values. */

/* What a reference points to is not a part of it. */
static bool is_part(const Node *node)
{
    return node->kind == NODE_SWIZZLE ||
           (node->kind == NODE_BINARY && is_selector(node->op) &&
            (is_array(node->left->type) || node->left->type->basic != BASIC_REFERENCE));
}

static Node *whole_of(const Node *node)
{
    return node->kind == NODE_SWIZZLE ? node->operand : node->left;
}

static int scalars_before(const Node *selector)
{
    int position = (int)selector->right->cells->i;
    if (selector->op == OP_INDEX_DIRECT)
        return position * component_count(selector->type);
    int count = 0;
    for (int i = 0; i < position; i++)
        count += component_count(selector->left->type->structure->members.items[i].type);
    return count;
}

static Selection select_parts(const Node *node)
{
    if (node->kind == NODE_VARIABLE)
        return (Selection){all_parts(node->type), 0, is_divided(node->type)};
    const Node *whole = whole_of(node);
    Selection selection = select_parts(whole);
    if (!selection.is_exact || whole->kind == NODE_SWIZZLE || node->op == OP_INDEX_INDIRECT ||
        is_cooperative_matrix(whole->type))
        return (Selection){selection.parts};
    if (node->kind == NODE_SWIZZLE) {
        selection.parts = 0;
        for (int i = 0; i < node->component_count; i++)
            selection.parts |= (Parts)1 << (selection.first + node->components[i]);
        return selection;
    }
    /* An array sized by a specialization constant can be indexed past its default size. */
    if (is_array(whole->type) && whole->type->extent->specialization)
        return (Selection){selection.parts};
    selection.first += scalars_before(node);
    selection.parts = run_of_parts(selection.first, component_count(node->type));
    return selection;
}

/* An l-value as the source spells it, up to its first index that is not constant. */
static bool add_spelling(Buffer *out, const Node *node)
{
    if (node->kind == NODE_VARIABLE) {
        buffer_add(out, node->variable->name->text);
        return true;
    }
    if (!add_spelling(out, whole_of(node)) || node->op == OP_INDEX_INDIRECT)
        return false;
    if (node->op == OP_MEMBER) {
        buffer_format(out, ".%s", selected_member(node)->name->text);
    } else if (node->kind == NODE_SWIZZLE) {
        buffer_add_character(out, '.');
        for (int i = 0; i < node->component_count; i++)
            buffer_add_character(out, "xyzw"[node->components[i] & 3]);
    } else if (is_vector(node->left->type)) {
        buffer_format(out, ".%c", "xyzw"[node->right->cells->i & 3]);
    } else {
        buffer_format(out, "[%d]", (int)node->right->cells->i);
    }
    return true;
}

/* The members of a block are as unrelated as variables. */
static Sketch sketch_of(const Node *variable, const Node *selector)
{
    bool is_member = variable->type->basic == BASIC_BLOCK && selector && selector->op == OP_MEMBER;
    return (Sketch)1 << (variable->variable->index + (is_member ? 7 * selector->right->cells->u : 0)) % 64;
}

static void read_local(Flow *flow, Local *local, const Node *node, Action action)
{
    Selection selection = select_parts(node);
    Parts set = (local->surely_set | local->taken_as_set) & selection.parts;
    /* Copying an aggregate that is only partly filled in does no harm. */
    bool needs_all =
        action == READ && selection.is_exact && !has_members(node->type) && !is_array(node->type);
    if (flow->is_dead || local->is_reported || (needs_all ? set == selection.parts : set != 0))
        return;
    Parts missing = selection.parts & ~set;
    bool is_certain = needs_all ? (missing & ~local->ever_set) != 0 : !(missing & local->ever_set);
    if (!is_certain && flow->guards & local->decided_by)
        return;
    Buffer subject = {.arena = flow->arena};
    add_spelling(&subject, node);
    local->is_reported = true;
    VECTOR_PUSH(flow->arena, flow->findings,
                (Finding){READ_BEFORE_SET, node->location, buffer_text(&subject), local, is_certain, set != 0,
                          flow->is_conditional, flow->clock});
}

static void write_local(Flow *flow, Local *local, const Node *node)
{
    Selection selection = select_parts(node);
    set_parts(flow, local, selection.parts);
    local->ever_set |= selection.parts;
    local->last_write = ++flow->clock;
    if (!selection.is_exact && node->kind != NODE_VARIABLE)
        local->taken_as_set |= selection.parts;
}

/* Expressions. */

static void plan(Flow *flow, Node *node, Action action)
{
    if (node)
        VECTOR_PUSH(flow->arena, flow->steps, (Step){node, (uint8_t)action});
}

static void follow_access(Flow *flow, Node *node, Action action)
{
    Node *base = node;
    const Node *selector = NULL;
    for (; is_part(base); selector = base, base = whole_of(base))
        if (base->op == OP_INDEX_INDIRECT)
            plan(flow, base->right, READ);
    if (base->kind != NODE_VARIABLE) {
        plan(flow, base, READ);
        return;
    }
    *(action == WRITE ? &flow->written : &flow->read) |= sketch_of(base, selector);
    Local *local = local_of(flow, base->variable);
    if (local && action == WRITE)
        write_local(flow, local, node);
    else if (local)
        read_local(flow, local, node, action);
}

/* The position of the argument that a built-in writes without its prototype saying so, or -1. */
static int undeclared_output(Operator op)
{
    switch (op) {
    case OP_SATURATED_CONVERT_EXT:
    case OP_COOP_MAT_PER_ELEMENT_NV:
    case OP_COOP_MAT_PER_ELEMENT_EXT: return 0;
    case OP_BITCAST_QCOM:
    case OP_VECTOR_TO_COOPMAT_QCOM:
    case OP_COOPMAT_TO_VECTOR_QCOM: return 1;
    case OP_EXTRACT_SUB_ARRAY_QCOM:
    case OP_TENSOR_READ_ARM: return 2;
    default: return -1;
    }
}

static const Qualifier *parameter_qualifier(const Node *call, uint32_t position)
{
    if (undeclared_output(call->op) == (int)position)
        return plain_qualifier(STORAGE_OUT);
    bool is_call = call->op == OP_CALL || call->op == OP_SPIRV_INSTRUCTION || is_builtin_operator(call->op);
    const Function *function = is_call ? call->function : NULL;
    return function && position < function->parameters.count ? function->parameters.items[position]->qualifier
                                                             : plain_qualifier(STORAGE_IN);
}

/* A built-in's `inout` is for what it may leave unchanged, as coopMatLoadTensorNV does out of bounds. */
static bool is_only_written(const Node *call, const Qualifier *parameter)
{
    return (call->op == OP_CALL ? parameter->storage == STORAGE_OUT : is_output_parameter(parameter)) ||
           parameter->flags & QUALIFIER_BY_REFERENCE;
}

/* Steps are planned last first. A call reads all its arguments before it writes any. */
static void plan_operands(Flow *flow, Node *node)
{
    for (uint32_t position = child_count(node); position-- > 0;) {
        const Qualifier *parameter = parameter_qualifier(node, position);
        if (is_output_parameter(parameter) || parameter->flags & QUALIFIER_BY_REFERENCE)
            plan(flow, *child_slot(node, position), WRITE);
    }
    bool is_guarded = node->kind == NODE_SELECTION || node->op == OP_LOGICAL_AND || node->op == OP_LOGICAL_OR;
    for (uint32_t position = child_count(node); position-- > 0;) {
        const Qualifier *parameter = parameter_qualifier(node, position);
        if (is_guarded && position == 0)
            plan(flow, node, GUARD);
        if (!is_only_written(node, parameter))
            plan(flow, *child_slot(node, position), parameter->storage == STORAGE_INOUT ? READ_ANY : READ);
    }
}

static void follow_step(Flow *flow, Node *node, Action action)
{
    if (action == GUARD) {
        flow->guards |= flow->read;
        flow->is_conditional = true;
    } else if (node->kind == NODE_VARIABLE || is_part(node)) {
        follow_access(flow, node, action);
    } else if (is_assignment(node->op)) {
        plan(flow, node->left, WRITE);
        plan(flow, node->right, READ);
        plan(flow, node->op == OP_ASSIGN ? NULL : node->left, READ);
    } else if (is_increment_or_decrement(node->op)) {
        plan(flow, node->operand, WRITE);
        plan(flow, node->operand, READ);
    } else if (node->op != OP_ARRAY_LENGTH) {
        plan_operands(flow, node);
    }
}

void follow_expression(Flow *flow, Node *expression)
{
    Sketch guards = flow->guards;
    bool is_conditional = flow->is_conditional;
    flow->read = 0;
    plan(flow, expression, READ);
    while (flow->steps.count) {
        Step step = VECTOR_POP(flow->steps);
        follow_step(flow, step.node, step.action);
    }
    flow->guards = guards;
    flow->is_conditional = is_conditional;
}
