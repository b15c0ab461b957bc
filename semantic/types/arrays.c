/* Array types (section 4.1.9): making them, and where they may be used. */
#include "semantic/types/types.h"

const Type *type_with_sizes(Sema *sema, const Type *type, const ArraySizes *sizes)
{
    for (uint32_t i = sizes ? sizes->extents.count : 0; i-- > 0;)
        type = array_type(sema->arena, type, COPY(sema->arena, Extent, &sizes->extents.items[i]));
    return type;
}

void check_array_nesting(Sema *sema, Location location, const Type *type)
{
    if (is_array_of_arrays(type))
        require_feature(sema, location, FEATURE_ARRAYS_OF_ARRAYS);
}

void check_array_as_value(Sema *sema, Location location, const Type *type, Feature feature)
{
    if (contents_of(type) & CONTAINS(CONTENT_ARRAY))
        require_feature(sema, location, feature);
}

void check_array_is_sized(Sema *sema, Location location, const Type *type)
{
    if (has_unsized_dimension(type))
        report(sema, location, ERROR_ARRAY_SIZE_REQUIRED);
}

void give_late_size(Sema *sema, Location location, const Name *name, Extent *extent, int size)
{
    if (size && !extent->size && extent->implicit_size > size)
        report_quirk(sema, location, QUIRK_SIZE_BELOW_INDEX, name->text, size, extent->implicit_size - 1);
    extent->size = size;
}

void check_array_choice(Sema *sema, Location location, const Type *type)
{
    if (contents_of(type) & CONTAINS(CONTENT_ARRAY) && !has_feature(sema->unit, FEATURE_ARRAY_SELECTION))
        report_quirk(sema, location, QUIRK_EARLY_ARRAY_CHOICE,
                     feature_words(sema->unit, FEATURE_ARRAY_SELECTION, NULL));
}
