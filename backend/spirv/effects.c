/* Whether evaluating one expression may change what another one reads. The reference copies a call's
 * arguments only after it has evaluated them all, against section 6.1.1; this finds where that matters. */
#include "backend/spirv/lowering.h"

/* Searches of the call graph, and of arguments, take no more steps than this in all. After that any call or
 * argument may write anything, which gives correct code, though not the reference's. */
enum { MOST_STEPS = 1 << 23 };

/* What a piece of code does by itself. */
typedef struct Effects {
    Arena *arena;
    VECTOR(const Node *) written; /* l-values */
    VECTOR(const Function *) called;
    bool is_unknown; /* of an imported function */
    uint32_t search; /* the number of the latest one that came here */
    size_t visits;   /* of nodes, in all */
    size_t steps;    /* that all searches from here have taken */
} Effects;

/* ---- Overlap ---- */

static const Node *whole_of(const Node *node)
{
    if (node->kind == NODE_SWIZZLE)
        return node->operand;
    return node->kind == NODE_BINARY && is_selector(node->op) ? node->left : NULL;
}

static uint32_t selector_count(const Node *node)
{
    uint32_t count = 0;
    while ((node = whole_of(node)))
        count++;
    return count;
}

static bool is_behind_reference(const Node *node)
{
    while ((node = whole_of(node)))
        if (node->type->basic == BASIC_REFERENCE && !is_array(node->type))
            return true;
    return false;
}

/* A bit for each component that a selector of a vector may pick. */
static unsigned components_of(const Node *selector)
{
    if (selector->kind != NODE_SWIZZLE)
        return selector->op == OP_INDEX_DIRECT ? 1U << (selector->right->cells->u & 3) : ~0U;
    unsigned components = 0;
    for (uint8_t i = 0; i < selector->component_count; i++)
        components |= 1U << selector->components[i];
    return components;
}

/* Whether two selectors of the same whole are known to pick different parts. */
static bool pick_apart(const Node *a, const Node *b)
{
    if (whole_of(a)->kind == NODE_SWIZZLE || whole_of(b)->kind == NODE_SWIZZLE)
        return false;
    if (is_vector(whole_of(a)->type))
        return !(components_of(a) & components_of(b));
    return a->op == b->op && a->kind == NODE_BINARY && a->op != OP_INDEX_INDIRECT &&
           a->right->cells->u != b->right->cells->u;
}

static bool may_overlap(const Node *a, const Node *b)
{
    const Node *a_base = base_of(a, true);
    const Node *b_base = base_of(b, true);
    if (a_base->kind != NODE_VARIABLE || b_base->kind != NODE_VARIABLE ||
        a_base->variable->index != b_base->variable->index)
        return is_behind_reference(a) && is_behind_reference(b) && types_equal(a->type, b->type);
    uint32_t a_count = selector_count(a);
    uint32_t b_count = selector_count(b);
    for (; a_count > b_count; a_count--)
        a = whole_of(a);
    for (; b_count > a_count; b_count--)
        b = whole_of(b);
    for (; whole_of(a); a = whole_of(a), b = whole_of(b))
        if (pick_apart(a, b))
            return false;
    return true;
}

/* ---- Effects ---- */

static void note_call(Effects *effects, const Node *call)
{
    const Function *function = call->function;
    if (!function)
        return;
    if (call->op == OP_CALL)
        VECTOR_PUSH(effects->arena, effects->called, function);
    for (uint32_t i = 0; i < MINIMUM(call->items.count, function->parameters.count); i++)
        if (is_output_parameter(function->parameters.items[i]->qualifier))
            VECTOR_PUSH(effects->arena, effects->written, call->items.items[i]);
}

static bool note_effects(Node *node, void *state)
{
    Effects *effects = state;
    effects->visits++;
    if (node->kind == NODE_BINARY && is_assignment(node->op))
        VECTOR_PUSH(effects->arena, effects->written, node->left);
    else if (node->kind == NODE_UNARY && is_increment_or_decrement(node->op))
        VECTOR_PUSH(effects->arena, effects->written, node->operand);
    else if (node->kind == NODE_LIST && (node->op == OP_CALL || is_builtin_operator(node->op)))
        note_call(effects, node);
    return true;
}

static Effects *effects_of_function(Generator *generator, const Function *function)
{
    Callee *callee = callee_of(generator, function);
    if (!callee->effects) {
        callee->effects = COPY(generator->arena, Effects, &(Effects){generator->arena});
        callee->effects->is_unknown = callee->is_imported;
        if (callee->definition && !callee->is_imported)
            walk_tree(generator->arena, callee->definition->body, note_effects, callee->effects);
    }
    return callee->effects;
}

static bool is_local(const Qualifier *qualifier)
{
    return qualifier->storage == STORAGE_TEMPORARY || qualifier->storage == STORAGE_IN ||
           is_output_parameter(qualifier);
}

static bool is_named_local(const Node *node)
{
    const Node *base = base_of(node, true);
    return base->kind == NODE_VARIABLE && !is_behind_reference(node) && is_local(base->variable->qualifier);
}

/* A null `read` stands for everything that outlives a call. */
static bool writes_directly(const Effects *effects, const Node *read)
{
    FOR_EACH (const Node *, written, effects->written)
        if (read ? may_overlap(*written, read) : !is_named_local(*written))
            return true;
    return false;
}

/* Searches the call graph, with the list of calls for a stack. */
static bool writes_through_calls(Generator *generator, Effects *effects, const Node *read)
{
    while (effects->called.count) {
        Effects *inner = effects_of_function(generator, VECTOR_POP(effects->called));
        if (inner->search == effects->search)
            continue;
        inner->search = effects->search;
        effects->steps += 1 + inner->written.count + inner->called.count;
        if (effects->steps > MOST_STEPS || inner->is_unknown || writes_directly(inner, read))
            return true;
        FOR_EACH (const Function *, function, inner->called)
            VECTOR_PUSH(generator->arena, effects->called, *function);
    }
    return false;
}

static bool is_read_only(const Qualifier *qualifier)
{
    return is_constant(qualifier) || is_pipe_input(qualifier) || qualifier->storage == STORAGE_UNIFORM ||
           qualifier->storage == STORAGE_CONST_READ_ONLY || qualifier->memory & MEMORY_READONLY;
}

static Effects *fresh_effects(Generator *generator)
{
    if (!generator->effects)
        generator->effects = COPY(generator->arena, Effects, &(Effects){generator->arena});
    Effects *effects = generator->effects;
    effects->written.count = effects->called.count = 0;
    effects->search++;
    return effects;
}

bool is_changed_by_later_argument(Generator *generator, const Node *call, uint32_t position)
{
    const Node *read = call->items.items[position];
    const Node *base = base_of(read, true);
    bool is_named = base->kind == NODE_VARIABLE && !is_behind_reference(read);
    if (is_named ? is_read_only(base->variable->qualifier) : !is_behind_reference(read))
        return false;
    Effects *effects = fresh_effects(generator);
    if (effects->visits > MOST_STEPS)
        return true;
    for (uint32_t i = position + 1; i < call->items.count; i++)
        if (call->items.items[i]->kind != NODE_VARIABLE && call->items.items[i]->kind != NODE_CONSTANT)
            walk_tree(generator->arena, call->items.items[i], note_effects, effects);
    if (writes_directly(effects, read))
        return true;
    return !is_named_local(read) && writes_through_calls(generator, effects, read);
}

bool has_effects(Generator *generator, const Node *expression)
{
    Effects *effects = fresh_effects(generator);
    walk_tree(generator->arena, (Node *)expression, note_effects, effects);
    return effects->written.count || writes_through_calls(generator, effects, NULL);
}
