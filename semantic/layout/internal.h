/* What the files of semantic/layout/ share. */
#ifndef SHEEN_SEMANTIC_LAYOUT_INTERNAL_H
#define SHEEN_SEMANTIC_LAYOUT_INTERNAL_H

#include "ir/block_layout.h"
#include "semantic/claims.h"
#include "semantic/layout/layout.h"
#include "support/messages/layout.h"

/* The highest value of each field means "none". Imitates LAYOUT_FIELDS. */
enum {
    LOCATION_END = 4095,
    SET_END = 63,
    BINDING_END = 65535,
    XFB_OFFSET_END = 8191,
    XFB_STRIDE_END = 16383,
    STREAM_END = 255,
    BANK_END = 15,
    COMPONENTS_OF_A_LOCATION = 4
};

typedef enum ModeId {
#define MODE(name, ...) MODE_##name,
#include "semantic/layout/modes.def"
#undef MODE
    MODE_COUNT
} ModeId;

/* The value of a derivative group: which extension spelled it. */
enum { BY_KHR = 1, BY_NV };

/* The layout qualifiers of one declaration that are about the whole stage. */
typedef struct StageLayout {
    uint64_t present; /* a bit for each ModeId */
    int value[MODE_COUNT];
} StageLayout;

static inline bool has_mode(const Specifier *specifier, ModeId id)
{
    return specifier->stage_layout && specifier->stage_layout->present >> id & 1;
}

/* The value, or 0 where the layout qualifier is absent. */
static inline int mode_value(const Specifier *specifier, ModeId id)
{
    return specifier->stage_layout ? specifier->stage_layout->value[id] : 0;
}

void set_mode(Sema *sema, Specifier *specifier, ModeId id, int value);

/* Carries out the stage's part of `layout(...) in;`. False if the declaration ends there. */
bool declare_modes(Sema *sema, const Specifier *specifier);

/* Locations, or bytes of a buffer, from `first` to `last`. */

/* A block whose members lie at offsets that the application sees. */
typedef struct PackedBlock {
    Location location;
    Qualifier qualifier;
    Members members;
} PackedBlock;

typedef struct LayoutState {
    Qualifier uniform_default, buffer_default, shared_default, output_default;
    Claims feedback[FEEDBACK_BUFFER_COUNT];
    Claims later_feedback[FEEDBACK_BUFFER_COUNT]; /* of arrays of blocks, which the reference does not see */
    bool has_bindless_images; /* GL_ARB_bindless_texture: formats are then optional, and allowed on handles */
    uint64_t handle_defaults; /* a bit for each of bindless_sampler and its like that was made a default */
    bool names_derivative_group;
    VECTOR(PackedBlock) packed_blocks;
    Map counter_buffers;  /* by binding + 1 */
    Map structure_copies; /* by original */
    Map constant_ids;     /* by id + 1 */
} LayoutState;

/* Each reports an overlap with what came before. */
void claim_locations(Sema *sema, Location location, const Type *type, const Qualifier *qualifier);
void claim_feedback(Sema *sema, Location location, const Type *type, const Qualifier *qualifier);

/* The type that a block's member has under this order and packing. Only structs change. */
const Type *type_under_layout(Sema *sema, const Type *type, MatrixOrder order, Packing packing);

/* For a member of an array of blocks, in the buffer of an element after the first. */
void claim_later_feedback(Sema *sema, const Member *member, int buffer);

/* Reports members that overlap, cannot be aligned, or lie too far out. */
void check_blocks_are_sound(Sema *sema);

/* quirks.c */
void check_default_quirks(Sema *sema, Location location, const Qualifier *qualifier);
void check_object_quirks(Sema *sema, Location location, const Variable *variable);
void check_block_capture(Sema *sema, Location location, const Qualifier *block, const Members *members);

void set_next_counter_offset(Sema *sema, int binding, int offset);

/* A layout qualifier with a value, as written. */
typedef struct Assignment {
    Location location;
    const char *name; /* in lower case */
    int value;
    bool is_known; /* the value is a constant, and not a specialization constant */
} Assignment;

/* Each reports what is wrong with the value, and returns whether to keep it. */
bool check_layout_value(Sema *sema, LayoutId id, Assignment *assignment);
bool check_mode_value(Sema *sema, ModeId id, const Assignment *assignment);

/* GL_ARB_shader_atomic_counters allows `binding` on counters, so its check waits until the type is known. */
static inline bool defers_binding_feature(const Sema *sema)
{
    return !version_at_least(sema->language, 0, 420) &&
           extension_is_on(sema->language, GL_ARB_shader_atomic_counters);
}

/* The format with this spelling, or FORMAT_NONE. */
Format format_named(const char *name);
bool format_is_in_essl(Format format);
void check_image_format(Sema *sema, Location location, const Type *type, const Qualifier *qualifier);

/* The format that `size1x32` and its like mean for an image. Any other stays as it is. */
Format resolve_size_format(Format format, const Type *image);

/* Whether a block of this storage has members at offsets. */
bool has_memory_layout(const Qualifier *qualifier);

static inline int layout_value_or(const Qualifier *qualifier, LayoutId id, int absent)
{
    return has_layout(qualifier, id) ? layout_value(qualifier, id) : absent;
}

bool any_member_has(const Members *members, LayoutId id);
void check_heap_offsets(Sema *sema, Location location, const Members *members);
void check_heap_member(Sema *sema, const Qualifier *block, const Member *member);

/* Reports an error that is about a resource limit, with a note that gives the limit. */
#define report_limit(sema, location, which, ...) \
    (report(sema, location, __VA_ARGS__), note_limit(&(sema)->unit->log, (sema)->unit->limits, which))

static inline bool uses_mesh_ext(const Sema *sema)
{
    return extension_is_on(sema->language, GL_EXT_mesh_shader);
}

#endif
