/* `base.field`: members (section 5.7), swizzles (section 5.5) and the length() method. */
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"
#include "semantic/expressions/offers.h"
#include "semantic/indexing.h"
#include "semantic/types/lifting.h"
#include "semantic/types/types.h"
#include "support/capacity.h"

/* Members. */

Node *select_member(Sema *sema, Location location, Node *base, Node *position)
{
    Node *node = binary_node(sema->arena, location, OP_MEMBER, NULL, base, position);
    const Member *member = selected_member(node);
    node->type = member->type;
    /* A block's members can be redeclared, so the node needs a copy. */
    set_qualifier(node, qualifier_snapshot(sema->arena, member->qualifier));
    return node;
}

/* A member has the memory qualifiers (section 4.10) and the `precise` of what holds it. */
static void inherit_from_holder(Sema *sema, Node *member, const Node *holder)
{
    enum {
        INHERITED = MEMORY_COHERENT | MEMORY_VOLATILE | MEMORY_NONTEMPORAL | MEMORY_RESTRICT |
                    MEMORY_READONLY | MEMORY_WRITEONLY
    };
    member->no_contraction |= holder->no_contraction;
    uint16_t memory = holder->qualifier->memory & INHERITED;
    uint32_t flags = holder->qualifier->flags & QUALIFIER_NONUNIFORM;
    if (!(memory & ~member->qualifier->memory) && !flags)
        return;
    Qualifier *qualifier = COPY(sema->arena, Qualifier, member->qualifier);
    qualifier->memory |= memory;
    qualifier->flags |= flags;
    member->qualifier = qualifier;
}

static void report_no_such_field(Sema *sema, Location location, const Node *base, const Name *field)
{
    while (base->kind == NODE_BINARY || base->kind == NODE_SWIZZLE)
        base = base->kind == NODE_BINARY ? base->left : base->operand;
    if (base->kind == NODE_VARIABLE)
        report(sema, location, ERROR_NO_SUCH_FIELD_IN_VARIABLE, field->text, base->variable->name->text);
    else
        report(sema, location, ERROR_NO_SUCH_FIELD, field->text);
}

static Node *select_field(Sema *sema, Location location, Node *base, const Name *field)
{
    Structure *structure = base->type->structure;
    int position = member_index(sema->arena, structure, field);
    if (position < 0) {
        Node *lifted = has_relaxed_rules(sema) ? select_lifted_field(sema, location, base, field) : NULL;
        if (lifted)
            return lifted;
        report_no_such_field(sema, location, base, field);
        explain_missing_member(sema, base->type, field);
        return base;
    }
    const Member *member = &structure->members.items[position];
    if (is_folded(base) && has_members(base->type)) {
        Node *constant = fold_element(sema->arena, location, base, position);
        constant->precision = member->qualifier.precision & 3;
        return constant;
    }
    if (member->extensions)
        require_extensions(sema->unit, location, member->extensions, field->text);
    Node *node = select_member(sema, location, base, int_node(sema->arena, location, position));
    inherit_from_holder(sema, node, base);
    return node;
}

/* Swizzles. */

typedef struct Selection {
    uint8_t count;
    uint8_t components[4];
} Selection;

/* The letter's place in xyzw rgba stpq, or -1. */
static int letter_at(const Name *field, uint32_t position)
{
    static const uint8_t places[128] = {['x'] = 1, ['y'] = 2, ['z'] = 3, ['w'] = 4,  ['r'] = 5,  ['g'] = 6,
                                        ['b'] = 7, ['a'] = 8, ['s'] = 9, ['t'] = 10, ['p'] = 11, ['q'] = 12};
    return places[field->text[position] & 127] - 1;
}

static bool check_letter(Sema *sema, Location location, const Name *field, uint32_t position,
                         const Type *type)
{
    int letter = letter_at(field, position);
    if (letter < 0 || letter % 4 >= type->rows) {
        if (letter < 0)
            report(sema, location, ERROR_SWIZZLE_LETTER, field->text);
        else
            report(sema, location, ERROR_SWIZZLE_RANGE, field->text);
        explain_component(sema, type, field->text[position]);
        return false;
    }
    if (letter / 4 == letter_at(field, 0) / 4)
        return true;
    report(sema, location, ERROR_SWIZZLE_SETS, field->text);
    return false;
}

/* After an error, the selection is what came before it, or the first component. */
static void read_selection(Sema *sema, Location location, const Name *field, const Type *type,
                           Selection *selection)
{
    if (field->length > 4)
        report(sema, location, ERROR_SWIZZLE_TOO_LONG, field->text);
    /* The reference reads as many letters as are known, so it misses unknown ones at the end. */
    int count = 0;
    for (uint32_t i = 0; i < MINIMUM(field->length, 4); i++)
        count += letter_at(field, i) >= 0;

    int read = 0;
    for (; read < count && check_letter(sema, location, field, (uint32_t)read, type); read++)
        selection->components[read] = (uint8_t)(letter_at(field, (uint32_t)read) % 4);
    if (read == count && (uint32_t)count < MINIMUM(field->length, 4) &&
        report_quirk(sema, location, QUIRK_SWIZZLE_LETTER, field->text))
        explain_component(sema, type, field->text[count]);
    selection->count = (uint8_t)MAXIMUM(read, 1);
}

static Node *qualify_swizzle(Sema *sema, Node *node, const Node *base)
{
    node->no_contraction = base->no_contraction;
    if (is_specialization_constant(base->qualifier))
        make_specialization_constant(node);
    if (is_nonuniform(base))
        add_qualifier_flags(sema, node, QUALIFIER_NONUNIFORM);
    return node;
}

/* `scalar.xxx` is `vec3(scalar)`. */
static Node *swizzle_scalar(Sema *sema, Location location, Node *base, int count)
{
    if (count == 1)
        return base;
    Node *node = build_constructor(sema, location, vector_type(base->type->basic, count),
                                   plain_qualifier(STORAGE_TEMPORARY), one_node(sema, base));
    return qualify_swizzle(sema, node, base);
}

static Node *swizzle_vector(Sema *sema, Location location, Node *base, const Selection *selection)
{
    const Type *type = vector_type(base->type->basic, selection->count);
    if (is_folded(base)) {
        check_readable(sema, location, ".", base);
        return fold_swizzle(sema->arena, location, type, base, selection->components);
    }
    Node *node;
    if (selection->count == 1) {
        Node *index = int_node(sema->arena, location, selection->components[0]);
        node = binary_node(sema->arena, location, OP_INDEX_DIRECT, type, base, index);
    } else {
        node = new_node(sema->arena, NODE_SWIZZLE, OP_NONE, location, type);
        node->operand = base;
        node->component_count = selection->count;
        memcpy(node->components, selection->components, sizeof node->components);
    }
    node->precision = base->precision;
    return qualify_swizzle(sema, node, base);
}

static Node *swizzle(Sema *sema, Location location, Node *base, const Name *field)
{
    const Type *type = base->type;
    if (is_scalar(type))
        require_feature(sema, location, FEATURE_SCALAR_SWIZZLE);
    Selection selection = {0};
    read_selection(sema, location, field, type, &selection);
    if (is_scalar(type))
        return swizzle_scalar(sema, location, base, selection.count);
    if (selection.count > 1)
        require_small_operand(sema, location, type, ".", "can't swizzle types containing ");
    return swizzle_vector(sema, location, base, &selection);
}

/* length(), and length64() of GL_EXT_shader_64bit_indexing. The method's type tells which. */

const char *method_name(const Node *method)
{
    return method->type->basic == BASIC_INT64 ? "length64" : "length";
}

static Node *length_method(Sema *sema, Location location, Node *base, Basic result)
{
    Node *method = new_node(sema->arena, NODE_METHOD, OP_NONE, location, scalar_type(result));
    method->operand = base;
    if (result == BASIC_INT64)
        require_feature(sema, location, FEATURE_LENGTH_64);

    const Type *type = base->type;
    if (is_array(type)) {
        require_feature(sema, location, FEATURE_ARRAY_LENGTH);
    } else if (is_vector(type) || is_matrix(type)) {
        require_feature(sema, location, FEATURE_VECTOR_LENGTH);
    } else if (!is_cooperative(type) && !is_long_vector(type)) {
        report(sema, location, ERROR_LENGTH_OF_WRONG_TYPE, method_name(method), describe(sema, base));
        explain_expected(sema, "an array, a vector or a matrix", type);
        return base;
    }
    return method;
}

static Node *length_of_unsized(Sema *sema, Location location, const Node *method)
{
    Node *array = method->operand;
    int length = 0;
    if (is_resizable_io(sema, array)) {
        length = implicit_io_array_size(sema, array->qualifier);
        if (!length)
            report(sema, location, ERROR_LENGTH_OF_UNSIZED_IO, method_name(method));
    } else if (array->qualifier->builtin == BUILTIN_SAMPLE_MASK) {
        require_feature(sema, location, FEATURE_SAMPLE_MASK_LENGTH);
        length = sample_mask_length(sema);
    } else if (is_last_member_of(array, STORAGE_BUFFER) && array->left->type->basic != BASIC_REFERENCE) {
        return unary_node(sema->arena, location, OP_ARRAY_LENGTH, method->type, array);
    } else {
        report(sema, location, ERROR_LENGTH_OF_UNSIZED, method_name(method));
    }
    return int_node(sema->arena, location, MAXIMUM(length, 1));
}

static bool count_node(Node *node, void *count)
{
    (void)node;
    return ++*(int *)count <= MOST_NODES_OF_SIZE;
}

/* The length is the size's own expression, so sizes made from lengths could double at each step. */
static Node *specialized_length(Sema *sema, Location location, Node *size)
{
    int count = 0;
    walk_tree(sema->arena, size, count_node, &count);
    if (count > MOST_NODES_OF_SIZE) {
        report_capacity(&sema->unit->log, location, MOST_NODES_OF_SIZE);
        return int_node(sema->arena, location, 1);
    }
    Node *length = convert_components(sema, BASIC_INT, size);
    length->is_literal |= length != size;
    return length;
}

Node *call_length(Sema *sema, Location location, const Node *method)
{
    const Type *type = method->operand->type;
    if (is_unsized_array(type))
        return length_of_unsized(sema, location, method);
    if (is_array(type))
        return type->extent->specialization ? specialized_length(sema, location, type->extent->specialization)
                                            : int_node(sema->arena, location, type->extent->size);
    if (type->form != FORM_PLAIN)
        return unary_node(sema->arena, location, OP_ARRAY_LENGTH, scalar_type(BASIC_INT), method->operand);
    return int_node(sema->arena, location, is_matrix(type) ? type->columns : type->rows);
}

static inline Node *apply_field(Sema *sema, Location location, Node *base, Name *field)
{
    const Type *type = base->type;
    if (field->text[0] == 'l' && (name_is(field, "length") || name_is(field, "length64")))
        return length_method(sema, location, base, name_is(field, "length") ? BASIC_INT : BASIC_INT64);
    if (is_array(type))
        report(sema, location, ERROR_FIELD_OF_ARRAY, field->text);
    else if (is_cooperative_matrix(type))
        report(sema, location, ERROR_FIELD_OF_COOPERATIVE_MATRIX, field->text);
    else if (basic_is_numeric(type->basic) && (is_vector(type) || is_scalar(type)))
        return swizzle(sema, location, base, field);
    else if (has_members(type) || is_reference(type))
        return select_field(sema, location, base, field);
    else
        report(sema, location, ERROR_FIELD_OF_WRONG_TYPE, field->text, describe(sema, base));
    explain_missing_member(sema, type, field);
    return base;
}

Node *sema_field(Sema *sema, Location location, Node *base, Name *field)
{
    base = resolve_name(sema, base);
    Node *node = apply_field(sema, location, base, field);
    if (UNLIKELY(sema->index) && name_is(field, CURSOR_MARKER))
        offer_fields(sema, base->type);
    else if (UNLIKELY(sema->index))
        index_field(sema, base->type, field, node->type);
    return node;
}
