/* Redeclaring a built-in block, to choose, size and qualify its members (section 7.1.7). */
#include "semantic/builtins/variables.h"
#include "semantic/declarations/declarations.h"
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"
#include "support/messages/builtin_variables.h"
#include "support/messages/layout.h"

static bool is_builtin_block_name(const Name *name)
{
    static const char names[][23] = {"gl_PerVertex",        "gl_PerFragment",
                                     "gl_MeshPerVertexNV",  "gl_MeshPerPrimitiveNV",
                                     "gl_MeshPerVertexEXT", "gl_MeshPerPrimitiveEXT"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (name_is(name, names[i]))
            return true;
    return false;
}

/* The block is known by its instance name, or else by its first member. Null after an error. */
static Variable *find_block(Sema *sema, Location location, const Name *block_name, const Member *first,
                            Name *instance)
{
    if (!is_builtin_block_name(block_name)) {
        report(sema, location, ERROR_NO_SUCH_BUILTIN_BLOCK, block_name->text);
        return NULL;
    }
    if (instance && !name_starts_with(instance, "gl_")) {
        report(sema, location, ERROR_BUILTIN_BLOCK_RENAMED, instance->text);
        return NULL;
    }
    Name *name = instance ? instance : first->name;
    Symbol *symbol = find_symbol(sema, name);
    if (!symbol) {
        report(sema, location, ERROR_NOTHING_TO_REDECLARE, name->text);
        return NULL;
    }
    if (symbol->depth != BUILTIN_DEPTH) {
        report(sema, location, ERROR_BLOCK_REDECLARED_LATE, block_name->text);
        return NULL;
    }
    if (symbol->variable->type->basic != BASIC_BLOCK) {
        report(sema, location, ERROR_REDECLARED_AS_BLOCK, name->text);
        return NULL;
    }
    adopt_builtin(sema, symbol);
    return symbol->variable;
}

static void check_member_sizes(Sema *sema, const Member *member, const Member *written)
{
    const char *name = member->name->text;
    const Type *type = member->type;
    const Type *new_type = written->type;
    if (is_array(type) != is_array(new_type))
        report(sema, written->location, ERROR_REDECLARED_MEMBER_CHANGES, name, "arrayness");
    else if (member->qualifier.flags & QUALIFIER_PER_VIEW)
        return;
    else if (is_sized_array(type) && !same_dimensions(type, new_type))
        report(sema, written->location, ERROR_REDECLARED_MEMBER_CHANGES, name, "array size");
    else if (is_array(new_type))
        check_builtin_array_size(sema, written->location, member->name, new_type->extent->size);
}

/* False if the flag is not on both. */
static bool check_flag_kept(Sema *sema, const Member *member, const Member *written, uint32_t flag,
                            const char *what)
{
    bool had = member->qualifier.flags & flag;
    bool has = written->qualifier.flags & flag;
    if (had && !has)
        report(sema, written->location, ERROR_REDECLARED_MEMBER_LACKS, member->name->text, what);
    else if (has && !had)
        report(sema, written->location, ERROR_REDECLARED_MEMBER_ADDS, member->name->text, what);
    return had && has;
}

/* GL_NV_mesh_shader: the outer dimension counts views, and an inner one may be given a size. */
static void resize_per_view_member(Sema *sema, const Member *member, const Member *written)
{
    if (!is_array(written->type))
        return;
    size_view_dimension(sema, written->location, written->type, &written->qualifier, true);
    const Type *inner = member->type->element;
    const Type *new_inner = written->type->element;
    if (is_array(inner) != is_array(new_inner)) {
        report(sema, written->location, ERROR_REDECLARED_MEMBER_CHANGES, member->name->text, "arrayness");
    } else if (is_array(inner)) {
        check_builtin_array_size(sema, written->location, member->name, new_inner->extent->size);
        inner->extent->size = new_inner->extent->size;
    }
}

static void check_member_qualifier(Sema *sema, const Qualifier *block, const Member *written)
{
    const Qualifier *qualifier = &written->qualifier;
    const char *name = written->name->text;
    if (qualifier->memory)
        report(sema, written->location, ERROR_REDECLARED_MEMBER_ADDS, name, "memory qualifier");
    if (has_non_feedback_layout(qualifier))
        report(sema, written->location, ERROR_REDECLARED_MEMBER_ADDS, name, "non-XFB layout");
    if (qualifier->flags & QUALIFIER_PATCH)
        report(sema, written->location, ERROR_REDECLARED_MEMBER_ADDS, name, "patch");
    if (layout_contradicts(qualifier, block, LAYOUT_XFB_BUFFER))
        report(sema, written->location, ERROR_MEMBER_CONTRADICTS_BLOCK, "xfb_buffer");
    if (layout_contradicts(qualifier, block, LAYOUT_STREAM))
        report(sema, written->location, ERROR_MEMBER_CONTRADICTS_BLOCK, "xfb_stream");
}

static void take_member_qualifier(Sema *sema, const Qualifier *block, Qualifier *member,
                                  const Qualifier *written)
{
    const uint32_t taken = QUALIFIER_CENTROID | QUALIFIER_SAMPLE | QUALIFIER_INVARIANT | QUALIFIER_PRECISE |
                           QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE;
    member->flags = (member->flags & ~taken) | (written->flags & taken);
    copy_layout(sema, member, written, LAYOUT_XFB_OFFSET);
    copy_layout(sema, member, written, LAYOUT_XFB_STRIDE);
    copy_layout(sema, member, block, LAYOUT_XFB_BUFFER);
}

static void redeclare_member(Sema *sema, Location location, const Qualifier *block, Member *member,
                             const Member *written)
{
    if (!same_innermost_type(member->type, written->type))
        report(sema, written->location, ERROR_REDECLARED_MEMBER_TYPE, member->name->text);
    check_member_sizes(sema, member, written);
    if (check_flag_kept(sema, member, written, QUALIFIER_PER_VIEW, "perviewNV qualifier"))
        resize_per_view_member(sema, member, written);
    check_flag_kept(sema, member, written, QUALIFIER_PER_PRIMITIVE, "perprimitiveNV qualifier");
    check_member_qualifier(sema, block, written);
    take_member_qualifier(sema, block, &member->qualifier, &written->qualifier);
    if (is_unsized_array(member->type) && is_sized_array(written->type))
        member->type->extent->size = written->type->extent->size;
    check_layout_of_type(sema, location, member->type, &member->qualifier);
}

static const Member *find_member(const Members *members, const Name *name)
{
    FOR_EACH (const Member, member, *members)
        if (member->name == name)
            return member;
    return NULL;
}

/* A member that is left out goes, but in an anonymous block its name and position stay.
 * Returns how many of the written members the block has. */
static uint32_t redeclare_members(Sema *sema, Location location, const Variable *block,
                                  const Qualifier *qualifier, const Members *written)
{
    Members *members = &block->type->structure->members;
    uint32_t kept = 0;
    uint32_t found = 0;
    FOR_EACH (Member, member, *members) {
        const Member *new_member = find_member(written, member->name);
        if (new_member) {
            redeclare_member(sema, location, qualifier, member, new_member);
            found++;
        } else if (block->is_anonymous) {
            member->type = scalar_type(BASIC_VOID);
        } else {
            continue;
        }
        members->items[kept++] = *member;
    }
    members->count = kept;
    block->type->structure->index = (Map){0};
    return found;
}

static void redeclare_block_size(Sema *sema, Location location, const Variable *block,
                                 const ArraySizes *sizes)
{
    const char *name = block->type->structure->name->text;
    if (is_array(block->type) != (sizes != NULL) || (sizes && sizes->extents.count > 1)) {
        report(sema, location, ERROR_REDECLARED_BLOCK_CHANGES, name, "arrayness");
        return;
    }
    int size = sizes ? sizes->extents.items[0].size : 0;
    if (size && !block->type->extent->size)
        block->type->extent->size = size;
    else if (size && size != block->type->extent->size)
        report(sema, location, ERROR_REDECLARED_BLOCK_CHANGES, name, "array size");
}

/* The reference drops an xfb_stride on the block, and captures with a wrong stride. */
static void take_block_qualifier(Sema *sema, Location location, Variable *block, const Qualifier *written)
{
    Qualifier qualifier = *block->qualifier;
    copy_layout(sema, &qualifier, written, LAYOUT_XFB_BUFFER);
    /* GL_NV_geometry_shader_passthrough makes the anonymous output block an input. */
    if (has_layout(written, LAYOUT_PASSTHROUGH)) {
        qualifier.storage = written->storage;
        copy_layout(sema, &qualifier, written, LAYOUT_PASSTHROUGH);
    }
    if (is_spirv(sema->language) || has_layout(written, LAYOUT_PASSTHROUGH))
        copy_layout(sema, &qualifier, written, LAYOUT_STREAM);
    block->qualifier = qualifier_snapshot(sema->arena, qualifier);
    if (written->storage == STORAGE_OUTPUT && has_layout(written, LAYOUT_XFB_BUFFER))
        check_feedback_stride(sema, location, layout_value(written, LAYOUT_XFB_BUFFER), written);
}

void redeclare_builtin_block(Sema *sema, Location location, const Qualifier *qualifier, Name *block_name,
                             Members *members, Declarator instance)
{
    require_feature(sema, location, FEATURE_BLOCK_REDECLARATION);
    Variable *block =
        members->count ? find_block(sema, location, block_name, members->items, instance.name) : NULL;
    if (!block)
        return;

    Qualifier written = *qualifier;
    complete_variable_layout(sema, block->type, &written);
    assign_feedback_offsets(sema, &written, members);
    if (redeclare_members(sema, location, block, &written, members) < members->count)
        report(sema, location, ERROR_REDECLARED_BLOCK_HAS_EXTRAS, block_name->text);
    redeclare_block_size(sema, location, block, instance.sizes);
    take_block_qualifier(sema, location, block, &written);
    block->is_redeclared = true;
    check_layout_of_object(sema, location, block);
    track_io_array(sema, location, block);
}
