/* `base[index]` (sections 5.5 to 5.7), and where an index must be constant. */
#include "semantic/expressions/folding.h"
#include "semantic/expressions/internal.h"
#include "semantic/limitations.h"
#include "semantic/types/lifting.h"
#include "semantic/types/types.h"

static bool is_indexable(const Type *type)
{
    return is_array(type) || type->rows > 1 || is_cooperative(type) || type->form == FORM_LONG_VECTOR ||
           type->basic == BASIC_REFERENCE;
}

/* Constant indices. */

/* An index of the wrong type has been reported, and is read as an int whatever it holds. */
static int64_t index_value(const Node *index)
{
    Basic basic = index->type->basic;
    if (basic == BASIC_UINT64)
        return (int64_t)MINIMUM(index->cells->u, (uint64_t)INT64_MAX);
    return basic_is_integer(basic) ? index->cells->i : basic_is_numeric(basic) ? (int32_t)index->cells->u : 0;
}

typedef struct Bound {
    int size; /* 0 where it is not known yet */
    const char *noun;
} Bound;

static Bound bound_of(const Type *type)
{
    if (is_array(type)) {
        /* A specialization constant has a default value, but an expression on one has none. */
        const Node *size = type->extent->specialization;
        bool is_computed = size && (size->kind != NODE_VARIABLE || size->variable->specialization);
        return (Bound){is_computed ? 0 : type->extent->size, "array"};
    }
    if (is_matrix(type))
        return (Bound){type->columns, "matrix"};
    if (is_vector(type))
        return (Bound){type->rows, "vector"};
    if (is_cooperative_matrix(type) || !type->parameters || !type->parameters->values.count)
        return (Bound){0, ""};
    const Extent *count = type->parameters->values.items;
    return (Bound){count->specialization ? 0 : count->size,
                   is_long_vector(type) ? "vector" : "cooperative vector"};
}

/* Returns the nearest index in range. */
static int64_t check_range(Sema *sema, Location location, const Type *type, int64_t index)
{
    Bound bound = bound_of(type);
    if (index < 0)
        report(sema, location, ERROR_NEGATIVE_INDEX, (int)index);
    else if (bound.size > 0 && index >= bound.size)
        report(sema, location, ERROR_INDEX_RANGE, bound.noun, (int)index);
    else
        return index;
    explain_index(sema, type, index, bound.size);
    return index < 0 ? 0 : bound.size - 1;
}

/* The built-in arrays that grow with use, up to a limit. */
static void check_builtin_range(Sema *sema, Location location, BuiltinMeaning meaning, int64_t index)
{
    static const struct {
        uint16_t meaning;
        uint8_t limit;
        char name[16];
    } arrays[] = {{BUILTIN_CLIP_DISTANCE, LIMIT_MAX_CLIP_DISTANCES, "gl_ClipDistance"},
                  {BUILTIN_CULL_DISTANCE, LIMIT_MAX_CULL_DISTANCES, "gl_CullDistance"},
                  {BUILTIN_SAMPLE_MASK, LIMIT_MAX_SAMPLES, "gl_SampleMask"}};

    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        if (arrays[i].meaning != meaning)
            continue;
        if (index <
            (meaning == BUILTIN_SAMPLE_MASK ? sample_mask_length(sema) : limit(sema, arrays[i].limit)))
            return;
        report(sema, location, ERROR_BUILTIN_INDEX_RANGE, arrays[i].name, (int)index);
        note_limit(&sema->unit->log, sema->unit->limits, arrays[i].limit);
    }
}

int sample_mask_length(const Sema *sema)
{
    return (int)(((int64_t)limit(sema, LIMIT_MAX_SAMPLES) + 31) / 32);
}

static void check_constant_index(Sema *sema, Location location, const Node *base, int64_t index)
{
    check_range(sema, location, base->type, index);
    if (!is_unsized_array(base->type))
        return;
    Extent *extent = base->type->extent;
    /* A 64-bit index is for an array that is sized at run time, and only its low half counts here. */
    int low = (int)wrap_integer(BASIC_INT, (uint64_t)index).i;
    if (low >= extent->implicit_size)
        extent->implicit_size = MINIMUM(low, INT32_MAX - 1) + 1;
    check_builtin_range(sema, location, base->qualifier->builtin, index);
}

/* Variable indices. */

/* Whether the node selects the last member of a block with this storage. */
bool is_last_member_of(const Node *node, Storage storage)
{
    return node->op == OP_MEMBER && node->qualifier->storage == storage &&
           node->right->cells->u + 1 == node->left->type->structure->members.count;
}

bool is_resizable_io(Sema *sema, const Node *node)
{
    return node->kind == NODE_VARIABLE && is_resizable_io_array(sema, node->type, node->qualifier);
}

static bool is_descriptor(const Node *node)
{
    return is_opaque(node->type) ||
           (node->type->basic == BASIC_BLOCK && is_uniform_or_buffer(node->qualifier));
}

static bool is_in_heap(const Node *node)
{
    return has_layout(base_of(node, false)->qualifier, LAYOUT_DESCRIPTOR_HEAP);
}

/* Only an array whose size may be left until run time can be indexed before it has one. */
static void check_runtime_sizable(Sema *sema, Location location, const Node *base)
{
    if (is_resizable_io(sema, base)) {
        report(sema, location, ERROR_VARIABLE_INDEX_OF_UNSIZED_IO);
        return;
    }
    if (is_last_member_of(base, STORAGE_BUFFER) || base->qualifier->builtin == BUILTIN_SAMPLE_MASK ||
        is_in_heap(base))
        return;
    if (is_last_member_of(base, STORAGE_UNIFORM) &&
        extension_is_on(sema->language, GL_EXT_uniform_buffer_unsized_array))
        return;
    if (is_descriptor(base) && base->type->basic != BASIC_ATOMIC_UINT)
        require_feature(sema, location, FEATURE_INDEXED_DESCRIPTORS);
    else
        report(sema, location, ERROR_VARIABLE_INDEX_OF_UNSIZED);
}

static void check_variable_index(Sema *sema, Location location, const Node *base)
{
    if (is_unsized_array(base->type)) {
        check_runtime_sizable(sema, location, base);
        base->type->extent->is_indexed_variably = true;
    }
    Location at = base->location;

    if (base->type->basic == BASIC_BLOCK) {
        if (base->qualifier->storage == STORAGE_BUFFER)
            require_feature(sema, at, FEATURE_INDEXED_BUFFER_BLOCKS);
        else if (base->qualifier->storage == STORAGE_UNIFORM)
            require_feature(sema, at, FEATURE_INDEXED_UNIFORM_BLOCKS);
    } else if (in_stages(sema->language, IN_FRAGMENT) && is_pipe_output(base->qualifier)) {
        if (base->qualifier->builtin != BUILTIN_SAMPLE_MASK)
            require_feature(sema, at, FEATURE_INDEXED_FRAGMENT_OUTPUTS);
    } else if (base->type->basic == BASIC_SAMPLER && sema->language->version >= 130 &&
               !extension_is_on(sema->language, GL_ARB_bindless_texture)) {
        require_feature(sema, at, FEATURE_INDEXED_SAMPLERS);
    }
}

/* The element keeps its array's qualifiers, but for the storage. */
static void qualify_element(Sema *sema, Node *element, const Node *base, const Node *index)
{
    Qualifier qualifier = node_qualifier(base);
    qualifier.flags &= ~(uint32_t)QUALIFIER_SPECIALIZATION;
    qualifier.storage = STORAGE_TEMPORARY;
    if (is_constant(base->qualifier) && is_constant(index->qualifier)) {
        qualifier.storage = STORAGE_CONST;
        if (combine_to_specialization(base, index))
            qualifier.flags |= QUALIFIER_SPECIALIZATION;
    }
    qualifier.flags |= index->qualifier->flags & QUALIFIER_NONUNIFORM;
    set_qualifier(element, qualifier_snapshot(sema->arena, qualifier));
}

static Node *index_constant(Sema *sema, Location location, Node *base, const Node *index)
{
    int64_t position = check_range(sema, location, base->type, index_value(index));
    Node *element = fold_element(sema->arena, location, base, position);
    element->precision = base->precision;
    return element;
}

Node *sema_index(Sema *sema, Location location, Node *base, Node *index)
{
    base = resolve_name(sema, base);
    check_overlooked_read(sema, location, "[", index);
    if (is_folded(base))
        check_overlooked_read(sema, location, "[", base);
    const Type *type = base->type;
    if (!is_indexable(type)) {
        report(sema, location, ERROR_NOT_INDEXABLE,
               base->kind == NODE_VARIABLE ? base->variable->name->text : "expression");
        explain_expected(sema, "an array, a vector or a matrix", type);
        return placeholder_node(sema, location);
    }
    Node *lifted = has_relaxed_rules(sema) ? select_lifted_element(sema, location, base, index) : NULL;
    if (lifted)
        return lifted;
    if (is_vector(type))
        require_small_operand(sema, location, type, "[", "does not operate on types containing ");
    if (is_folded(base) && is_folded(index))
        return index_constant(sema, location, base, index);
    if (is_reference(type))
        return index_reference(sema, location, base, index);

    if (is_unsized_array(type) && is_resizable_io(sema, base))
        type->extent->size = implicit_io_array_size(sema, base->qualifier);
    if (is_folded(index))
        check_constant_index(sema, location, base, index_value(index));
    else
        check_variable_index(sema, location, base);
    Operator op = is_folded(index) ? OP_INDEX_DIRECT : OP_INDEX_INDIRECT;
    Node *element = binary_node(sema->arena, location, op, indexed_type(type), base, index);
    qualify_element(sema, element, base, index);
    if (!is_folded(index))
        note_variable_index(sema, base, index);
    return element;
}
