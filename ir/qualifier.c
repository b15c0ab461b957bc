/* The table of storages, and copying qualifiers on change. */
#include "ir/qualifier.h"

#include "ir/language.h"

_Static_assert(LAYOUT_COUNT <= 64, "Layout.present has a bit for each layout qualifier");

static const struct {
    char name[23];
    uint8_t pipe;
} storages[] = {
#define STORAGE(enumerator, name, pipe) {name, pipe},
#include "ir/storages.def"
#undef STORAGE
};

/* clang-format off */
const Qualifier plain_qualifiers[STORAGE_COUNT][PRECISION_HIGH + 1] = {
#define STORAGE(name, ...) {{STORAGE_##name, PRECISION_NONE}, {STORAGE_##name, PRECISION_LOW}, \
                            {STORAGE_##name, PRECISION_MEDIUM}, {STORAGE_##name, PRECISION_HIGH}},
#include "ir/storages.def"
#undef STORAGE
};
/* clang-format on */

const char *storage_name(Storage storage)
{
    return storages[storage].name;
}

Pipe storage_pipe(Storage storage)
{
    return (Pipe)storages[storage].pipe;
}

const char *precision_name(Precision precision)
{
    static const char names[][8] = {"", "lowp", "mediump", "highp"};
    return names[precision];
}

const Qualifier *qualifier_snapshot(Arena *arena, Qualifier qualifier)
{
    if (!is_plain_qualifier(&qualifier))
        return COPY(arena, Qualifier, &qualifier);
    return &plain_qualifiers[qualifier.storage][qualifier.precision];
}

static size_t layout_size(uint64_t present)
{
    size_t size = offsetof(Layout, value);
    for (; present; present >>= 1)
        size += sizeof(int);
    return MAXIMUM(size, sizeof(Layout));
}

Layout *layout_extend(Arena *arena, Qualifier *qualifier, uint64_t added)
{
    const Layout *old = qualifier->layout;
    Layout *layout = arena_allocate(arena, layout_size(added | (old ? old->present : 0)));
    if (old)
        memcpy(layout, old, layout_size(old->present));
    layout->present |= added;
    qualifier->layout = layout;
    return layout;
}

Layout *layout_edit(Arena *arena, Qualifier *qualifier)
{
    return layout_extend(arena, qualifier, 0);
}

void layout_set(Arena *arena, Qualifier *qualifier, LayoutId id, int value)
{
    if (has_layout(qualifier, id) && layout_value(qualifier, id) == value)
        return;
    layout_extend(arena, qualifier, (uint64_t)1 << id)->value[id] = value;
}

void layout_clear(Arena *arena, Qualifier *qualifier, LayoutId id)
{
    if (!has_layout(qualifier, id))
        return;
    layout_edit(arena, qualifier)->present &= ~((uint64_t)1 << id);
}

bool is_arrayed_io(const Qualifier *qualifier, int stage)
{
    bool is_patch = qualifier->flags & QUALIFIER_PATCH;
    switch (stage) {
    case STAGE_GEOMETRY: return is_pipe_input(qualifier);
    case STAGE_TESSELLATION_CONTROL: return !is_patch && storage_pipe(qualifier->storage) != PIPE_NONE;
    case STAGE_TESSELLATION_EVALUATION: return !is_patch && is_pipe_input(qualifier);
    case STAGE_FRAGMENT: return qualifier->flags & QUALIFIERS_PER_VERTEX && is_pipe_input(qualifier);
    case STAGE_MESH: return !(qualifier->flags & QUALIFIER_PER_TASK) && is_pipe_output(qualifier);
    default: return false;
    }
}
