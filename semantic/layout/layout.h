/* Layout qualifiers (section 4.4): what the grammar and the declarations call. */
#ifndef SHEEN_SEMANTIC_LAYOUT_LAYOUT_H
#define SHEEN_SEMANTIC_LAYOUT_LAYOUT_H

#include "semantic/sema.h"
#include "semantic/types/specifier.h"

void layouts_begin(Sema *sema);
void layouts_finish(Sema *sema);

/* `name`, or `name = value`; `value` is null for the first. */
Specifier *sema_layout_id(Sema *sema, Location location, Name *name, Node *value);

/* `a, b` within one layout(...), or the layouts of two qualifiers: the later wins. Returns `earlier`. */
Specifier *sema_merge_layouts(Sema *sema, Specifier *earlier, Specifier *later);
void merge_layouts(Sema *sema, Specifier *earlier, const Specifier *later);

/* Copies the layout qualifiers that `from` has; with `inherited_only`, those that members inherit. */
void merge_object_layout(Sema *sema, Qualifier *into, const Qualifier *from, bool inherited_only);

/* Gives `into` the value that `from` has, or none. */
void copy_layout(Sema *sema, Qualifier *into, const Qualifier *from, LayoutId id);

/* The defaults that `layout(...) uniform;` and its like have set so far. */
const Qualifier *default_layout(const Sema *sema, Storage storage);

/* Gives a variable the default stream and buffer of outputs, and resolves `size1x32` and its like. */
void complete_variable_layout(Sema *sema, const Type *type, Qualifier *qualifier);

/* `layout(binding = 0, offset = 4) uniform atomic_uint;`, or any other type without a name. */
void declare_layout_of_bare_type(Sema *sema, Location location, const Specifier *specifier);

/* GL_EXT_shader_quad_control. Any global qualifier can carry these modes. */
void declare_quad_modes(Sema *sema, Location location, const Qualifier *qualifier);

/* `layout(...) in;` and its like. */
void declare_layout_defaults(Sema *sema, const Specifier *specifier);

/* Reports each layout qualifier that may only be in such a declaration. */
void check_no_stage_layout(Sema *sema, Location location, const Specifier *specifier);

/* The layout qualifiers that only the redeclaration of a built-in fragment variable can carry. */
typedef struct FragmentLayout {
    bool origin_upper_left;
    bool pixel_center_integer;
    bool override_coverage;
    DepthLayout depth;
    StencilLayout stencil;
} FragmentLayout;

FragmentLayout fragment_layout(const Specifier *specifier);
bool has_fragment_layout(const Specifier *specifier);

/* Reports those of them that are not for the variable `name`. */
void check_fragment_layout_owner(Sema *sema, Location location, const Name *name, const Specifier *specifier);

bool has_location_layout(const Qualifier *qualifier); /* location, component or index */
bool has_feedback_layout(const Qualifier *qualifier);
bool has_non_feedback_layout(const Qualifier *qualifier);

/* Whether there is a layout qualifier of the kinds that parameters and struct members may not have. */
static inline bool has_object_layout(const Qualifier *qualifier)
{
    return has_non_feedback_layout(qualifier) || has_feedback_layout(qualifier);
}

/* From the least to the most that is known; each includes the one before. */
void check_layout_of_qualifier(Sema *sema, Location location, const Qualifier *qualifier);
void check_layout_of_type(Sema *sema, Location location, const Type *type, const Qualifier *qualifier);
void check_layout_of_object(Sema *sema, Location location, const Variable *variable);

/* For a block that names a type: one with buffer_reference or buffer_type. */
void check_layout_of_block_type(Sema *sema, Location location, const Qualifier *block, bool has_instance);

/* Whether a member has a value for this layout qualifier that its block has not. */
bool layout_contradicts(const Qualifier *member, const Qualifier *block, LayoutId id);

/* Completes and checks the layout of a block and its members: defaults, locations and offsets. */
void lay_out_block(Sema *sema, Location location, Qualifier *block, Members *members,
                   const ArraySizes *sizes);

/* Section 4.4.2.1: a block's xfb_offset moves to its members. */
void assign_feedback_offsets(Sema *sema, Qualifier *block, Members *members);

/* Section 4.4.2.1: records the qualifier's stride, if any; a buffer has only one. */
void check_feedback_stride(Sema *sema, Location location, int buffer, const Qualifier *qualifier);

/* Makes an array with layout(descriptor_heap) stand for its heap; does nothing for others. `name` is the
 * variable's, or a block's own. False after an error. */
bool bind_to_descriptor_heap(Sema *sema, Location location, const Name *name, const Type *type,
                             Qualifier *qualifier);

/* Gives an atomic counter its offset (section 4.4.6). */
void place_atomic_counter(Sema *sema, Location location, Variable *variable);

/* For completion: what may stand in layout(...) in this unit. */
void offer_layouts(Sema *sema);

#endif
