/* Which storages a variable of each kind of type may have (sections 4.1.7 and 4.3, and the extensions). */
#include "ir/type_text.h"
#include "semantic/builtins/legacy.h"
#include "semantic/declarations/internal.h"
#include "semantic/types/small_types.h"

/* The variable that is being declared. */
typedef struct Subject {
    Location location;
    const char *name;
    const Qualifier *qualifier;
    const Type *type;
    Contents contents;
} Subject;

static void check_external_sampler(Sema *sema, const Subject *subject)
{
    uint8_t flags = subject->type->sampler.flags;
    if (flags & SAMPLER_YUV)
        require_feature(sema, subject->location, FEATURE_YUV_SAMPLER);
    else if (flags & SAMPLER_EXTERNAL)
        require_feature(sema, subject->location,
                        sema->language->version < 300 ? FEATURE_EXTERNAL_SAMPLER
                                                      : FEATURE_EXTERNAL_SAMPLER_300);
}

static void check_sampler(Sema *sema, const Subject *subject)
{
    const Type *type = subject->type;
    Storage storage = subject->qualifier->storage;
    check_external_sampler(sema, subject);
    if (storage == STORAGE_UNIFORM || extension_is_on(sema->language, GL_ARB_bindless_texture))
        return;
    if (has_members(type))
        report(sema, subject->location, ERROR_STRUCT_WITH_OPAQUE, "a sampler or image", subject->name);
    else if (storage == STORAGE_TILE_IMAGE)
        return;
    else if (type->sampler.kind == SAMPLER_ATTACHMENT)
        report(sema, subject->location, ERROR_ATTACHMENT_STORAGE, basic_type_text(sema->arena, type),
               subject->name);
    else
        report(sema, subject->location, ERROR_OPAQUE_STORAGE, basic_type_text(sema->arena, type),
               "sampler/image types", subject->name);
}

/* `one` and `many` are what the messages call the type. */
static void require_uniform(Sema *sema, const Subject *subject, Basic basic, const char *one,
                            const char *many)
{
    if (!(subject->contents & CONTAINS(basic)) || subject->qualifier->storage == STORAGE_UNIFORM)
        return;
    if (has_members(subject->type))
        report(sema, subject->location, ERROR_STRUCT_WITH_OPAQUE, one, subject->name);
    else
        report(sema, subject->location, ERROR_OPAQUE_STORAGE, basic_name(basic), many, subject->name);
}

static void check_hit_object(Sema *sema, const Subject *subject, Basic basic, const char *keyword)
{
    if (!(subject->contents & CONTAINS(basic)))
        return;
    if (has_members(subject->type))
        report(sema, subject->location, ERROR_STRUCT_WITH_HIT_OBJECT, subject->type->structure->name->text,
               keyword, subject->name);
    else if (!has_default_storage(subject->qualifier))
        report(sema, subject->location, ERROR_HIT_OBJECT_STORAGE, keyword, keyword, subject->name);
}

/* GL_KHR_vulkan_glsl and GL_ARB_gl_spirv: a module has no names by which to find loose uniforms. */
static void check_loose_uniform(Sema *sema, const Subject *subject)
{
    if (subject->qualifier->storage != STORAGE_UNIFORM ||
        !(subject->contents & CONTAINS(CONTENT_TRANSPARENT)))
        return;
    if (!has_feature(sema->unit, FEATURE_LOOSE_UNIFORM)) {
        require_feature(sema, subject->location, FEATURE_LOOSE_UNIFORM);
        explain_loose_uniform(sema, subject->name, subject->type);
    }
    if (sema->language->target.opengl && !has_layout(subject->qualifier, LAYOUT_LOCATION) &&
        !sema->options->auto_map_locations)
        report(sema, subject->location, ERROR_UNIFORM_NEEDS_LOCATION, subject->name);
}

static void check_opaque_types(Sema *sema, const Subject *subject)
{
    require_uniform(sema, subject, BASIC_ATOMIC_UINT, "an atomic_uint", "atomic_uints");
    require_uniform(sema, subject, BASIC_ACCELERATION_STRUCTURE, "an accelerationStructureNV",
                    "accelerationStructureNV");
    if (subject->contents & CONTAINS(BASIC_RAY_QUERY) && has_members(subject->type) &&
        obeys_spirv(sema, subject->location))
        report(sema, subject->location, ERROR_STRUCT_WITH_HIT_OBJECT, subject->type->structure->name->text,
               "rayQueryEXT", subject->name);
    check_hit_object(sema, subject, BASIC_HIT_OBJECT_NV, "hitObjectNV");
    check_hit_object(sema, subject, BASIC_HIT_OBJECT_EXT, "hitObjectEXT");
}

void check_storage_of_type(Sema *sema, Location location, const Name *name, const Qualifier *qualifier,
                           const Type *type)
{
    const Subject subject = {location, name->text, qualifier, type, contents_of(type)};
    Storage storage = qualifier->storage;
    if (subject.contents & CONTAINS(BASIC_SAMPLER))
        check_sampler(sema, &subject);
    if (type->form == FORM_TENSOR && storage != STORAGE_UNIFORM)
        report(sema, location, ERROR_OPAQUE_STORAGE, "tensorARM", "tensorARM types", subject.name);
    check_loose_uniform(sema, &subject);
    if (subject.contents & CONTAINS(CONTENT_OPAQUE))
        check_opaque_types(sema, &subject);
    if (storage == STORAGE_CONST && subject.contents & CONTAINS(BASIC_REFERENCE))
        report(sema, location, ERROR_CONST_REFERENCE);

    size_view_dimension(sema, location, type, qualifier, false);
    if (!is_uniform_or_buffer(qualifier))
        check_storage_only_types(sema, location, type, "qualifier");
    check_io_variable(sema, location, qualifier, type);
    if (subject.contents & CONTAINS(CONTENT_SUB_BYTE) &&
        (is_uniform_or_buffer(qualifier) || storage == STORAGE_SHARED)) {
        report(sema, location, ERROR_SUB_BYTE_STORAGE);
        reword(sema, NOTE_TYPE_IN_STORAGE, "a type smaller than a byte", storage_name(storage));
    }
    if (storage == STORAGE_SHARED && subject.contents & CONTAINS(CONTENT_COOPERATIVE_MATRIX)) {
        report(sema, location, ERROR_SHARED_COOPERATIVE_MATRIX);
        reword(sema, NOTE_TYPE_IN_STORAGE, "a cooperative matrix", storage_name(storage));
    }
}
