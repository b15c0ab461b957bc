/* Checks of the atomic functions (8.11, 8.12), and of the memory semantics that
 * GL_KHR_memory_scope_semantics gives to them and to barriers. */
#include "semantic/expressions/builtins/checks.h"

#include "semantic/expressions/expressions.h"
#include "support/messages/builtin_calls.h"

/* Memory semantics. */

enum {
    ACQUIRE = 0x2,
    RELEASE = 0x4,
    ACQUIRE_RELEASE = 0x8,
    MAKE_AVAILABLE = 0x2000,
    MAKE_VISIBLE = 0x4000,
    VOLATILE = 0x8000,
    ORDERINGS = ACQUIRE | RELEASE | ACQUIRE_RELEASE,
    ALL_SEMANTICS = ORDERINGS | MAKE_AVAILABLE | MAKE_VISIBLE | VOLATILE,
    ALL_STORAGE_CLASSES = 0x40 | 0x100 | 0x800 | 0x1000 /* buffer, shared, image, output */
};

typedef struct Semantics {
    uint32_t storage;
    uint32_t flags;
} Semantics;

static bool is_invalid(Semantics semantics)
{
    return semantics.flags & ~(uint32_t)ALL_SEMANTICS;
}

static bool has_invalid_storage(Semantics semantics)
{
    return semantics.storage & ~(uint32_t)ALL_STORAGE_CLASSES;
}

static bool has_several_orderings(Semantics semantics)
{
    uint32_t orderings = semantics.flags & ORDERINGS;
    return orderings & (orderings - 1);
}

static bool orders_no_storage(Semantics semantics)
{
    return semantics.flags & ORDERINGS && !semantics.storage;
}

static bool has_unordered_storage(Semantics semantics)
{
    return semantics.storage && !(semantics.flags & ORDERINGS);
}

static bool is_available_unreleased(Semantics semantics)
{
    return semantics.flags & MAKE_AVAILABLE && !(semantics.flags & (RELEASE | ACQUIRE_RELEASE));
}

static bool is_visible_unacquired(Semantics semantics)
{
    return semantics.flags & MAKE_VISIBLE && !(semantics.flags & (ACQUIRE | ACQUIRE_RELEASE));
}

static void check_split_barrier(BuiltinCall *call, Semantics semantics)
{
    Operator op = call->function->op;
    if (!semantics.storage)
        return;
    if (op == OP_CONTROL_BARRIER_ARRIVE && (semantics.flags & ~(uint32_t)MAKE_AVAILABLE) != RELEASE)
        refuse(call, ERROR_SPLIT_BARRIER_ORDERING, call->name, "gl_SemanticsRelease",
               "gl_SemanticsMakeAvailable");
    if (op == OP_CONTROL_BARRIER_WAIT && (semantics.flags & ~(uint32_t)MAKE_VISIBLE) != ACQUIRE)
        refuse(call, ERROR_SPLIT_BARRIER_ORDERING, call->name, "gl_SemanticsAcquire",
               "gl_SemanticsMakeVisible");
}

/* The rules for every operation. Each is reported once, whichever of the two breaks it. */
static void check_consistency(BuiltinCall *call, Semantics equal, Semantics unequal)
{
    if (is_invalid(equal) || is_invalid(unequal))
        refuse(call, ERROR_SEMANTICS_VALUE, call->name);
    if (has_invalid_storage(equal) || has_invalid_storage(unequal))
        refuse(call, ERROR_STORAGE_SEMANTICS_VALUE, call->name);
    if (has_several_orderings(equal) || has_several_orderings(unequal))
        refuse(call, ERROR_SEVERAL_ORDERINGS, call->name);
    if (orders_no_storage(equal) || orders_no_storage(unequal))
        refuse(call, ERROR_ORDERING_WITHOUT_STORAGE, call->name);
    if (has_unordered_storage(equal) || has_unordered_storage(unequal))
        refuse(call, ERROR_STORAGE_WITHOUT_ORDERING, call->name);
    check_split_barrier(call, equal);
    if (is_available_unreleased(equal) || is_available_unreleased(unequal))
        refuse(call, ERROR_AVAILABLE_WITHOUT_RELEASE, call->name);
    if (is_visible_unacquired(equal) || is_visible_unacquired(unequal))
        refuse(call, ERROR_VISIBLE_WITHOUT_ACQUIRE, call->name);
}

static void check_load_or_store(BuiltinCall *call, uint32_t flags, bool is_load)
{
    if (is_load && flags & RELEASE)
        refuse(call, ERROR_SEMANTICS_MISUSED, call->name, "gl_SemanticsRelease", "(image) atomic load");
    if (!is_load && flags & ACQUIRE)
        refuse(call, ERROR_SEMANTICS_MISUSED, call->name, "gl_SemanticsAcquire", "(image) atomic store");
    if (flags & ACQUIRE_RELEASE)
        refuse(call, ERROR_SEMANTICS_MISUSED, call->name, "gl_SemanticsAcquireRelease",
               "(image) atomic load/store");
}

static void check_barrier_flags(BuiltinCall *call, uint32_t flags, const char *barriers)
{
    if (call->function->op == OP_MEMORY_BARRIER && !(flags & ORDERINGS))
        refuse(call, ERROR_BARRIER_WITHOUT_ORDERING, call->name);
    if (flags & VOLATILE)
        refuse(call, ERROR_SEMANTICS_MISUSED, call->name, "gl_SemanticsVolatile", barriers);
}

/* A comparison that fails stores nothing, and may not order more than one that succeeds. */
static void check_unequal(BuiltinCall *call, Semantics equal, Semantics unequal)
{
    if (unequal.flags & (RELEASE | ACQUIRE_RELEASE))
        refuse(call, ERROR_UNEQUAL_RELEASES, call->name);
    if (unequal.flags & ACQUIRE && !(equal.flags & (ACQUIRE | ACQUIRE_RELEASE)))
        refuse(call, ERROR_UNEQUAL_ACQUIRES, call->name);
    if (unequal.flags & ~equal.flags & MAKE_VISIBLE)
        refuse(call, ERROR_UNEQUAL_MAKES_VISIBLE, call->name);
    if (unequal.storage & ~equal.storage)
        refuse(call, ERROR_UNEQUAL_STORAGE, call->name);
    if ((unequal.flags ^ equal.flags) & VOLATILE)
        refuse(call, ERROR_UNEQUAL_VOLATILE, call->name);
}

static bool compares(Operator op)
{
    return op == OP_ATOMIC_COMP_SWAP || op == OP_IMAGE_ATOMIC_COMP_SWAP;
}

/* How many parameters, at the end, are scopes and semantics. */
static uint32_t semantic_parameter_count(Operator op)
{
    if (op == OP_CONTROL_BARRIER || op == OP_CONTROL_BARRIER_ARRIVE || op == OP_CONTROL_BARRIER_WAIT)
        return 4;
    return compares(op) ? 5 : 3;
}

static Semantics semantics_at(const BuiltinCall *call, uint32_t position)
{
    return (Semantics){(uint32_t)call->arguments[position]->cells->u,
                       (uint32_t)call->arguments[position + 1]->cells->u};
}

void check_memory_semantics(BuiltinCall *call)
{
    Operator op = call->function->op;
    need_feature(call, FEATURE_ATOMIC_SEMANTICS);
    for (uint32_t i = call->count - semantic_parameter_count(op); i < call->count; i++) {
        if (call->arguments[i]->kind != NODE_CONSTANT) {
            refuse(call, ERROR_SEMANTICS_NOT_CONSTANT, call->name);
            return;
        }
    }
    Semantics equal = semantics_at(call, call->count - (compares(op) ? 4 : 2));
    Semantics unequal = compares(op) ? semantics_at(call, call->count - 2) : (Semantics){0};
    check_consistency(call, equal, unequal);
    if (op == OP_ATOMIC_LOAD || op == OP_IMAGE_ATOMIC_LOAD)
        check_load_or_store(call, equal.flags, true);
    else if (op == OP_ATOMIC_STORE || op == OP_IMAGE_ATOMIC_STORE)
        check_load_or_store(call, equal.flags, false);
    else if (op == OP_MEMORY_BARRIER || op == OP_CONTROL_BARRIER)
        check_barrier_flags(call, equal.flags, "memoryBarrier or controlBarrier");
    else if (op == OP_CONTROL_BARRIER_ARRIVE || op == OP_CONTROL_BARRIER_WAIT)
        check_barrier_flags(call, equal.flags, call->name);
    else if (compares(op))
        check_unequal(call, equal, unequal);
}

/* Atomic memory functions. */

static bool orders_values(Operator op)
{
    return op == OP_ATOMIC_MIN || op == OP_ATOMIC_MAX || op == OP_IMAGE_ATOMIC_MIN ||
           op == OP_IMAGE_ATOMIC_MAX;
}

static void check_atomic_type(BuiltinCall *call, const Type *type)
{
    bool has_semantics = call->count > 3;
    if (has_vector_shape(type))
        need_feature(call, FEATURE_ATOMIC_HALF_VECTOR);
    else if (type->basic == BASIC_FLOAT16 ||
             (basic_is_float(type->basic) && orders_values(call->function->op)))
        need_feature(call, FEATURE_ATOMIC_FLOAT_2);
    else if (basic_is_float(type->basic))
        need_feature(call, FEATURE_ATOMIC_FLOAT);
    else if (basic_bits(type->basic) == 64 && !has_semantics)
        need_feature(call, FEATURE_ATOMIC_INT64);
}

void check_atomic(BuiltinCall *call)
{
    check_atomic_type(call, argument_type(call, 0));
    if (!is_in_shared_memory(call->arguments[0]))
        refuse(call, ERROR_ATOMIC_STORAGE, call->name);
    if (call->function->op != OP_ATOMIC_STORE)
        check_overlooked_read(call->sema, call->location, call->name, call->arguments[0]);
}

/* Atomic image functions. */

static void check_integer_format(BuiltinCall *call, Format format)
{
    Basic result = call->function->type->basic;
    if (format != FORMAT_R32I && format != FORMAT_R32UI && format != FORMAT_R64I && format != FORMAT_R64UI)
        refuse(call, ERROR_ATOMIC_IMAGE_FORMAT, call->name, "r32i or r32ui");
    if (result == BASIC_INT64 && format != FORMAT_R64I)
        refuse(call, ERROR_ATOMIC_IMAGE_FORMAT, call->name, "r64i");
    else if (result == BASIC_UINT64 && format != FORMAT_R64UI)
        refuse(call, ERROR_ATOMIC_IMAGE_FORMAT, call->name, "r64ui");
}

static void check_float_format(BuiltinCall *call, Format format)
{
    Operator op = call->function->op;
    if (orders_values(op))
        need_feature(call, FEATURE_ATOMIC_FLOAT_2);
    else if (op != OP_IMAGE_ATOMIC_EXCHANGE)
        need_feature(call, FEATURE_ATOMIC_FLOAT);
    if (format != FORMAT_R32F && is_es(call->sema->language))
        refuse(call, ERROR_ATOMIC_IMAGE_FORMAT, call->name, "r32f");
}

void check_image_atomic(BuiltinCall *call)
{
    Basic texel = argument_type(call, 0)->sampler.component;
    Format format = call->arguments[0]->qualifier->format;
    const Type *result = call->function->type;
    if (basic_is_integer(texel))
        check_integer_format(call, format);
    else if (is_vector(result) && format == (result->rows == 2 ? FORMAT_RG16F : FORMAT_RGBA16F))
        need_feature(call, FEATURE_ATOMIC_HALF_VECTOR);
    else if (texel == BASIC_FLOAT)
        check_float_format(call, format);
    else
        refuse(call, ERROR_ATOMIC_IMAGE_TYPE, call->name);
}
