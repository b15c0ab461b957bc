/* The checks of calls to built-in functions, which the files in prototypes/ name. */
#ifndef SHEEN_SEMANTIC_EXPRESSIONS_BUILTINS_CHECKS_H
#define SHEEN_SEMANTIC_EXPRESSIONS_BUILTINS_CHECKS_H

#include "semantic/sema.h"

typedef struct BuiltinCall {
    Sema *sema;
    Location location;
    const Function *function;
    const char *name;
    Node *node; /* a check may replace it; a precheck has neither this nor arguments */
    Node **arguments;
    uint32_t count;
} BuiltinCall;

/* Reports a row of the message catalogue at a call. */
#define refuse(call, ...) report((call)->sema, (call)->location, __VA_ARGS__)

static inline void need_feature(BuiltinCall *call, Feature feature)
{
    require_named_feature(call->sema, call->location, feature, call->name);
}

/* Whether an argument's value is known; if not, reports that `what` must be. */
bool require_known(BuiltinCall *call, const Node *argument, const char *what);

/* The same, but a specialization constant passes (4.3.3), though its value is not known. The reference
 * refuses those, even where SPIR-V takes any constant. */
bool require_constant(BuiltinCall *call, const Node *argument, const char *what);

/* The same, where the reference does not enforce the rule. */
void require_constant_operand(BuiltinCall *call, const Node *argument, const char *what);

/* Whether an l-value lies in a buffer or in shared memory. */
bool is_in_shared_memory(const Node *node);

/* The buffer of a load or a store, its second argument, must allow that access. */
void check_buffer_access(BuiltinCall *call);

static inline const Type *argument_type(const BuiltinCall *call, uint32_t position)
{
    return call->arguments[position]->type;
}

static inline Node *last_argument(const BuiltinCall *call)
{
    return call->arguments[call->count - 1];
}

/* version_checks.c */
void check_integer_mix(BuiltinCall *call);
void check_gpu_shader5(BuiltinCall *call);
void check_compute_derivatives(BuiltinCall *call);
void check_mesh_derivatives(BuiltinCall *call);
void check_wide_comparison(BuiltinCall *call);
void check_sample_count(BuiltinCall *call);
void check_sparse(BuiltinCall *call);
void check_quad_control(BuiltinCall *call);

/* texture_checks.c */
void check_samplerless(BuiltinCall *call);
void check_texel_offset(BuiltinCall *call);
void check_array_shadow_offset(BuiltinCall *call);
void check_shadow_lod(BuiltinCall *call);
void check_gather(BuiltinCall *call);
void check_pattern_gather(BuiltinCall *call);
void check_gather_bias(BuiltinCall *call);
void check_lod_gather(BuiltinCall *call);
void check_sparse_gather(BuiltinCall *call);

/* atomic_checks.c */
void check_atomic(BuiltinCall *call);
void check_image_atomic(BuiltinCall *call);
void check_memory_semantics(BuiltinCall *call);

/* invocation_checks.c */
void check_barrier(BuiltinCall *call);
void check_interlock(BuiltinCall *call);
void check_stream(BuiltinCall *call);
void check_interpolant(BuiltinCall *call);
void check_explicit_vertex(BuiltinCall *call);
void check_format_string(BuiltinCall *call);
void check_abort_values(BuiltinCall *call);

/* subgroup_checks.c */
void check_subgroup(BuiltinCall *call);
void check_broadcast(BuiltinCall *call);
void check_cluster_size(BuiltinCall *call);
void check_rotation_cluster(BuiltinCall *call);
void check_swizzle_pattern(BuiltinCall *call);

/* ray_checks.c */
void check_trace(BuiltinCall *call);
void check_payload(BuiltinCall *call);
void check_callable_data(BuiltinCall *call);
void check_hit_attribute(BuiltinCall *call);
void check_committed(BuiltinCall *call);

/* matrix_checks.c */
void check_matrix_buffer(BuiltinCall *call);
void check_matrix_layout(BuiltinCall *call);
void check_matrix_product(BuiltinCall *call);
void check_matrix_reduction(BuiltinCall *call);
void check_matrix_transposition(BuiltinCall *call);
void check_per_element(BuiltinCall *call);
void check_decoders(BuiltinCall *call);

/* conversion_checks.c */
void check_saturated_conversion(BuiltinCall *call);
void check_array_bitcast(BuiltinCall *call);
void check_array_to_matrix(BuiltinCall *call);
void check_matrix_to_array(BuiltinCall *call);
void check_assigns_last(BuiltinCall *call);

/* tensor_checks.c */
void check_vector_buffer(BuiltinCall *call);
void check_vector_product(BuiltinCall *call);
void check_tensor_access(BuiltinCall *call);
void check_tensor_dimension(BuiltinCall *call);
void check_each_dimension(BuiltinCall *call);
void check_new_tensor_addressing(BuiltinCall *call);

/* The parameters of `coopmat`, after its component. */
enum { MATRIX_SCOPE, MATRIX_ROWS, MATRIX_COLUMNS, MATRIX_USE };
enum { MATRIX_USE_A, MATRIX_USE_B, MATRIX_USE_ACCUMULATOR };

/* A numeric parameter of a type; 0 if a faulty declaration left it out. */
const Extent *type_number(const Type *type, uint32_t position);

#endif
