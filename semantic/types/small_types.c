/* Which extensions allow arithmetic on the 8- and 16-bit types, and the errors without them. */
#include "semantic/types/small_types.h"

static const struct {
    char name[9];
    uint8_t basics[2];
    uint16_t arithmetic; /* Feature */
} kinds[SMALL_KIND_COUNT] = {
    [SMALL_FLOAT16] = {"float16", {BASIC_FLOAT16, BASIC_FLOAT16}, FEATURE_FLOAT16_ARITHMETIC},
    [SMALL_INT16] = {"(u)int16", {BASIC_INT16, BASIC_UINT16}, FEATURE_INT16_ARITHMETIC},
    [SMALL_INT8] = {"(u)int8", {BASIC_INT8, BASIC_UINT8}, FEATURE_INT8_ARITHMETIC},
};

bool contains_small_kind(const Type *type, SmallKind kind)
{
    return contents_of(type) & (CONTAINS(kinds[kind].basics[0]) | CONTAINS(kinds[kind].basics[1]));
}

bool has_arithmetic(Sema *sema, SmallKind kind)
{
    return has_feature(sema->unit, kinds[kind].arithmetic);
}

bool contains_storage_only(Sema *sema, const Type *type)
{
    for (SmallKind kind = 0; kind < SMALL_KIND_COUNT; kind++)
        if (contains_small_kind(type, kind) && !has_arithmetic(sema, kind))
            return true;
    return false;
}

/* Spares the making of a message that will not be given. */
static bool is_allowed_silently(const Sema *sema, SmallKind kind)
{
    return standing_of(sema->unit, kinds[kind].arithmetic) == STANDING_LEGAL;
}

void require_arithmetic(Sema *sema, Location location, SmallKind kind, const char *token, const char *feature)
{
    if (!is_allowed_silently(sema, kind))
        require_named_feature(sema, location, kinds[kind].arithmetic,
                              arena_format(sema->arena, "%s: %s", token, feature));
}

void require_small_operand(Sema *sema, Location location, const Type *type, const char *token,
                           const char *feature)
{
    SmallKind kind = small_kind(type->basic);
    if (kind != SMALL_KIND_COUNT && !is_allowed_silently(sema, kind))
        require_arithmetic(sema, location, kind, token,
                           arena_format(sema->arena, "%s%s", feature, kinds[kind].name));
}

void check_small_contents(Sema *sema, Location location, const Type *type, const char *token)
{
    for (SmallKind kind = 0; kind < SMALL_KIND_COUNT; kind++)
        if (!is_allowed_silently(sema, kind) && contains_small_kind(type, kind))
            require_arithmetic(sema, location, kind, token,
                               arena_format(sema->arena,
                                            "%s types can only be in uniform block or buffer storage",
                                            kinds[kind].name));
}

void check_small_aggregate(Sema *sema, Location location, const Type *type, const char *token)
{
    static const struct {
        uint8_t basic;
        char name[8];
    } components[] = {{BASIC_FLOAT16, "float16"},
                      {BASIC_INT16, "int16"},
                      {BASIC_UINT16, "uint16"},
                      {BASIC_INT8, "int8"},
                      {BASIC_UINT8, "uint8"}};

    bool is_struct = type->basic == BASIC_STRUCT;
    if ((!is_struct && !is_array(type)) || !(contents_of(type) & STORAGE_ONLY_TYPES))
        return;
    for (size_t i = 0; i < COUNT_OF(components); i++) {
        SmallKind kind = small_kind(components[i].basic);
        if (is_allowed_silently(sema, kind) || !(contents_of(type) & CONTAINS(components[i].basic)))
            continue;
        const char *feature = arena_format(sema->arena, "can't use with %s containing %s",
                                           is_struct ? "structs" : "arrays", components[i].name);
        require_arithmetic(sema, location, kind, token, feature);
    }
}
