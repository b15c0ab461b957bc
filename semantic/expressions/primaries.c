/* Names, literals and parentheses, and what every kind of expression does with its qualifiers. */
#include "semantic/builtins/legacy.h"
#include "semantic/builtins/variables.h"
#include "semantic/expressions/internal.h"
#include "semantic/indexing.h"
#include "semantic/names.h"
#include "semantic/types/types.h"

Node *placeholder_node(Sema *sema, Location location)
{
    return scalar_node(sema->arena, location, BASIC_FLOAT, (Cell){.f = 0});
}

const Qualifier specialization_qualifier = {.storage = STORAGE_CONST, .flags = QUALIFIER_SPECIALIZATION};

void add_qualifier_flags(Sema *sema, Node *node, uint32_t flags)
{
    Qualifier *qualifier = COPY(sema->arena, Qualifier, node->qualifier);
    qualifier->flags |= flags;
    node->qualifier = qualifier;
}

/* What is left of an operand's qualifiers in a value computed from it alone. */
void inherit_as_temporary(Node *node, const Node *from)
{
    static const Qualifier invariant = {.flags = QUALIFIER_INVARIANT};
    node->precision = from->precision;
    node->no_contraction = from->no_contraction;
    if (from->qualifier->flags & QUALIFIER_INVARIANT)
        node->qualifier = &invariant;
}

/* Names. */

/* A name that is no variable's: void until it is called or reported. */
typedef struct UnresolvedName {
    Node node;
    Variable variable;
} UnresolvedName;

static Node *unresolved_name(Sema *sema, Location location, Name *name)
{
    UnresolvedName *use = arena_allocate_raw(sema->scratch, sizeof *use);
    const Type *type = scalar_type(BASIC_VOID);
    const Qualifier *qualifier = plain_qualifier(STORAGE_TEMPORARY);
    use->variable = (Variable){.name = name, .type = type, .qualifier = qualifier};
    use->node = (Node){.kind = NODE_VARIABLE,
                       .location = location,
                       .type = type,
                       .qualifier = qualifier,
                       .variable = &use->variable};
    return &use->node;
}

/* A coherent reference has no decoration to say so, and needs the memory model's operands.
 * Before SPIR-V 1.3 there are none, and its accesses are made volatile, which is stronger. */
static NO_INLINE void note_reference_use(Sema *sema, const Qualifier *qualifier)
{
    if (!(qualifier->memory & (MEMORY_ANY_COHERENT | MEMORY_NONPRIVATE)))
        return;
    uint32_t spirv = sema->language->target.spirv;
    if (spirv && spirv < SPIRV_1_3) {
        sema->unit->directives.has_volatile_references = true;
        return;
    }
    sema->unit->directives.use_vulkan_memory_model = true;
    VECTOR_PUSH(sema->arena, sema->unit->processes, "use-vulkan-memory-model");
}

static inline Node *use_variable(Sema *sema, Location location, Variable *variable)
{
    variable->is_used = true;
    if (variable->value && is_known_constant(variable->qualifier)) {
        Node *constant = constant_node(sema->arena, location, variable->type, variable->value);
        set_qualifier(constant, variable->qualifier);
        return constant;
    }
    if (variable->type->basic == BASIC_REFERENCE)
        note_reference_use(sema, variable->qualifier);
    Node *node = variable_node(sema->arena, location, variable);
    if (variable->is_builtin && is_array(variable->type))
        note_io_array_use(sema, node);
    return node;
}

static NO_INLINE Node *use_anonymous_member(Sema *sema, Location location, const Symbol *symbol)
{
    Node *block = use_variable(sema, location, symbol->variable);
    Node *position = scalar_node(sema->arena, location, BASIC_UINT, (Cell){.u = symbol->member});
    Node *member = select_member(sema, location, block, position);
    block->type->structure->members.items[symbol->member].is_used = true;
    if (member->type->basic == BASIC_VOID)
        report(sema, location, ERROR_MEMBER_NOT_REDECLARED, symbol->name->text);
    return member;
}

/* A mesh shader has only the array of indices for the primitive that it outputs. */
static bool suits_output_primitive(const Sema *sema, BuiltinMeaning meaning)
{
    Primitive primitive = sema->unit->modes.output_primitive;
    switch (meaning) {
    case BUILTIN_PRIMITIVE_POINT_INDICES: return primitive == PRIMITIVE_POINTS;
    case BUILTIN_PRIMITIVE_LINE_INDICES: return primitive == PRIMITIVE_LINES;
    case BUILTIN_PRIMITIVE_TRIANGLE_INDICES: return primitive == PRIMITIVE_TRIANGLES;
    default: return true;
    }
}

Node *sema_name(Sema *sema, Location location, Name *name)
{
    if (UNLIKELY(sema->index))
        index_symbol(sema, name, MENTION_USES);
    Symbol *symbol = find_symbol(sema, name);
    if (!symbol)
        return unresolved_name(sema, location, name);
    if (symbol->extensions)
        require_extensions(sema->unit, location, symbol->extensions,
                           (symbol->kind == SYMBOL_VARIABLE ? symbol->variable->name : name)->text);
    if (symbol->depth == BUILTIN_DEPTH)
        use_builtin_variable(sema, symbol);
    if (symbol->kind == SYMBOL_VARIABLE &&
        !suits_output_primitive(sema, symbol->variable->qualifier->builtin)) {
        report(sema, location, ERROR_INDICES_OF_OTHER_PRIMITIVE, name->text);
        return unresolved_name(sema, location, name);
    }
    if (symbol->kind == SYMBOL_VARIABLE)
        return use_variable(sema, location, symbol->variable);
    if (symbol->kind == SYMBOL_MEMBER)
        return use_anonymous_member(sema, location, symbol);
    /* Imitates TYPE_AS_VARIABLE. */
    if (symbol->kind == SYMBOL_TYPE)
        return variable_node(sema->arena, location, symbol->variable);
    report(sema, location, ERROR_BLOCK_NAME_AS_VALUE, name->text);
    return unresolved_name(sema, location, name);
}

/* A function's name as a value, which some built-ins take. It stands for the first overload declared. */
static Node *function_as_value(Sema *sema, Location location, Symbol *overload)
{
    for (Symbol *earlier; (earlier = next_overload(overload->shadowed));)
        overload = earlier;
    Variable *variable =
        new_variable(sema->context, location, overload->name, scalar_type(BASIC_FUNCTION), (Qualifier){0});
    Node *node = COPY(sema->arena, Node,
                      (&(Node){.kind = NODE_VARIABLE,
                               .location = location,
                               .type = variable->type,
                               .qualifier = variable->qualifier,
                               .variable = variable}));
    node->function = overload->function;
    if (UNLIKELY(sema->index))
        bind_mention(sema->index, sema->index->latest_claim, function_entity(sema, node->function),
                     MENTION_USES);
    return node;
}

static const char *vulkan_replacement(const Name *name)
{
    if (name_is(name, "gl_VertexID"))
        return "gl_VertexIndex";
    return name_is(name, "gl_InstanceID") ? "gl_InstanceIndex" : NULL;
}

/* Declares the name as a float, so that it is reported once. */
static Node *report_undeclared(Sema *sema, Location location, Name *name)
{
    const char *replacement = is_vulkan(sema->language) ? vulkan_replacement(name) : NULL;
    if (replacement) {
        report(sema, location, ERROR_UNDECLARED_IN_VULKAN, name->text, replacement);
        explain_vulkan_name(sema, name, replacement);
    } else {
        report(sema, location, ERROR_UNDECLARED_IDENTIFIER, name->text);
        explain_undeclared(sema, name);
    }
    Variable *variable =
        new_variable(sema->context, location, name, scalar_type(BASIC_FLOAT), (Qualifier){0});
    declare_symbol(sema, SYMBOL_VARIABLE, variable);
    return variable_node(sema->arena, location, variable);
}

/* For an expression that is now known not to be called. */
Node *resolve_name(Sema *sema, Node *node)
{
    if (node->kind != NODE_VARIABLE || node->type != scalar_type(BASIC_VOID))
        return node;
    Name *name = node->variable->name;
    Symbol *overload = next_overload(name->meaning.symbol);
    return overload ? function_as_value(sema, node->location, overload)
                    : report_undeclared(sema, node->location, name);
}

Node *resolve_operand(Sema *sema, Node *postfix_expression)
{
    if (postfix_expression->kind == NODE_METHOD)
        report(sema, postfix_expression->location, ERROR_LENGTH_NOT_CALLED, method_name(postfix_expression));
    return resolve_name(sema, postfix_expression);
}

/* Literals. */

static const uint16_t literal_features[BASIC_COUNT] = {
    [BASIC_UINT] = FEATURE_UINT_LITERAL,         [BASIC_INT16] = FEATURE_INT16_LITERAL,
    [BASIC_UINT16] = FEATURE_UINT16_LITERAL,     [BASIC_INT64] = FEATURE_INT64_LITERAL,
    [BASIC_UINT64] = FEATURE_UINT64_LITERAL,     [BASIC_DOUBLE] = FEATURE_DOUBLE_LITERAL,
    [BASIC_FLOAT16] = FEATURE_FLOAT16_LITERAL,   [BASIC_FLOAT_E2M1] = FEATURE_E2M1_LITERAL,
    [BASIC_FLOAT_E2M3] = FEATURE_E2M3_LITERAL,   [BASIC_FLOAT_E3M2] = FEATURE_E3M2_LITERAL,
    [BASIC_FLOAT_UE8M0] = FEATURE_UE8M0_LITERAL, [BASIC_FLOAT_MXINT8] = FEATURE_MXINT8_LITERAL,
};

Node *sema_literal(Sema *sema, Location location, const Literal *literal)
{
    require_feature(sema, location, literal_features[literal->basic]);
    Node *node = scalar_node(sema->arena, location, literal->basic, literal->value);
    node->is_literal = true;
    return node;
}

Node *sema_parenthesized(Sema *sema, Node *expression)
{
    (void)sema;
    expression->is_literal = false;
    return expression;
}
