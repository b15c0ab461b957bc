/* Layout qualifiers (section 4.4): what the grammar and the declarations call. */
#ifndef SHEEN_SEMANTIC_LAYOUT_LAYOUT_H
#define SHEEN_SEMANTIC_LAYOUT_LAYOUT_H

#include "semantic/declarations/specifier.h"
#include "semantic/sema.h"

void layouts_begin(Sema *sema);
void layouts_finish(Sema *sema);

/* `name`, or `name = value`; `value` is null for the first. */
Specifier *sema_layout_id(Sema *sema, Location location, Name *name, Node *value);

/* `a, b` within one layout(...), or the layouts of two qualifiers: the later wins. Returns `earlier`. */
Specifier *sema_merge_layouts(Sema *sema, Specifier *earlier, const Specifier *later);

/* Copies the layout qualifiers that `from` has; with `inherited_only`, those that members inherit. */
void merge_object_layout(Sema *sema, Qualifier *into, const Qualifier *from, bool inherited_only);

/* The defaults that `layout(...) uniform;` and its like have set so far. */
const Qualifier *default_layout(const Sema *sema, Storage storage);

/* `layout(...) in;` and its like. */
void declare_layout_defaults(Sema *sema, const Specifier *specifier);

/* Reports each layout qualifier that may only be in such a declaration. */
void check_no_stage_layout(Sema *sema, Location location, const Specifier *specifier);

/* From the least to the most that is known; each includes the one before. */
void check_layout_of_qualifier(Sema *sema, Location location, const Qualifier *qualifier);
void check_layout_of_type(Sema *sema, Location location, const Type *type, const Qualifier *qualifier);
void check_layout_of_object(Sema *sema, Location location, const Variable *variable);

/* Gives a block's members their locations, transform feedback offsets and offsets. */
void lay_out_block(Sema *sema, Location location, Qualifier *block, Members *members,
                   const ArraySizes *sizes);

/* Gives an atomic counter its offset (section 4.4.6). */
void place_atomic_counter(Sema *sema, Location location, Variable *variable);

#endif
