/* Format layout qualifiers, and the images that each suits (section 4.4.7). */
#include "semantic/layout/internal.h"

static const struct {
    char name[15];
    uint8_t component;
    bool is_in_essl;
} formats[FORMAT_COUNT] = {
#define FORMAT(enumerator, name, component, is_in_essl, ...) \
    [FORMAT_##enumerator] = {name, BASIC_##component, is_in_essl},
#include "ir/formats.def"
#undef FORMAT
};

Format format_named(const char *name)
{
    for (Format format = FORMAT_NONE + 1; format < FORMAT_COUNT; format++)
        if (strcmp(formats[format].name, name) == 0)
            return format;
    return FORMAT_NONE;
}

bool format_is_in_essl(Format format)
{
    return formats[format].is_in_essl;
}

static bool is_image(const Type *type)
{
    return type->basic == BASIC_SAMPLER && type->sampler.kind == SAMPLER_IMAGE;
}

Format resolve_size_format(Format format, const Type *image)
{
    static const struct {
        uint8_t of_float, of_int, of_uint;
    } sizes[] = {
        {FORMAT_NONE, FORMAT_R8I, FORMAT_R8UI},
        {FORMAT_R16F, FORMAT_R16I, FORMAT_R16UI},
        {FORMAT_R32F, FORMAT_R32I, FORMAT_R32UI},
        {FORMAT_RG32F, FORMAT_RG32I, FORMAT_RG32UI},
        {FORMAT_RGBA32F, FORMAT_RGBA32I, FORMAT_RGBA32UI},
    };
    if (format < FORMAT_SIZE1X8 || !is_image(image))
        return format;
    switch (image->sampler.component) {
    case BASIC_FLOAT: return sizes[format - FORMAT_SIZE1X8].of_float;
    case BASIC_INT: return sizes[format - FORMAT_SIZE1X8].of_int;
    case BASIC_UINT: return sizes[format - FORMAT_SIZE1X8].of_uint;
    default: return FORMAT_NONE;
    }
}

static void check_component(Sema *sema, Location location, Basic texel, Format format)
{
    const char *kind = texel == BASIC_FLOAT  ? "floating point"
                       : texel == BASIC_INT  ? "signed integer"
                       : texel == BASIC_UINT ? "unsigned integer"
                                             : NULL;
    if (kind && basic_class(formats[format].component) != basic_class(texel))
        report(sema, location, ERROR_FORMAT_OF_OTHER_COMPONENT, formats[format].name, kind);
}

static void check_missing_format(Sema *sema, Location location, const Qualifier *qualifier)
{
    if (!(qualifier->memory & MEMORY_WRITEONLY) && !sema->layouts->has_bindless_images)
        require_feature(sema, location, FEATURE_READ_WITHOUT_FORMAT);
}

void check_image_format(Sema *sema, Location location, const Type *type, const Qualifier *qualifier)
{
    Format format = qualifier->format;
    bool is_handle = is_image(type) && extension_is_on(sema->language, GL_ARB_bindless_texture) &&
                     (qualifier->storage != STORAGE_UNIFORM || has_layout(qualifier, LAYOUT_BINDLESS_IMAGE));
    sema->layouts->has_bindless_images |= is_handle;
    if (format == FORMAT_NONE) {
        if (is_image(type))
            check_missing_format(sema, location, qualifier);
        return;
    }
    if (!is_image(type) && !sema->layouts->has_bindless_images) {
        report(sema, location, ERROR_FORMAT_WITHOUT_IMAGE, formats[format].name);
        return;
    }
    if (type->basic == BASIC_SAMPLER)
        check_component(sema, location, type->sampler.component, format);
    /* ESSL can both read and write only images of one 32-bit component. */
    bool is_single_word = format == FORMAT_R32F || format == FORMAT_R32I || format == FORMAT_R32UI;
    if (is_es(sema->language) && !is_single_word &&
        !(qualifier->memory & (MEMORY_READONLY | MEMORY_WRITEONLY)))
        report(sema, location, ERROR_FORMAT_NEEDS_ONE_WAY_ACCESS, formats[format].name);
}
