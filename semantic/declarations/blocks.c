/* Interface blocks (section 4.3.9). Their layout qualifiers are the business of semantic/layout. */
#include "semantic/builtins/variables.h"
#include "semantic/declarations/internal.h"
#include "semantic/layout/layout.h"
#include "semantic/relaxed.h"

void sema_block_begin(Sema *sema, Specifier *qualifiers)
{
    if (sema->struct_depth || sema->block_depth)
        report(sema, qualifiers->location, ERROR_NESTED_DEFINITION, "block");
    sema->block_depth++;
}

Block *sema_block(Sema *sema, Specifier *qualifiers, Location location, Name *name, MemberList *members)
{
    (void)location;
    sema->block_depth--;
    sema->declarations->has_blocks = true;
    resolve_storage(sema, qualifiers->location, &qualifiers->qualifier);
    check_invariant(sema, qualifiers->location, &qualifiers->qualifier);
    check_no_stage_layout(sema, qualifiers->location, qualifiers);
    return COPY(sema->arena, Block,
                (&(Block){qualifiers->location, name, qualifiers->qualifier, members->members}));
}

static void require_io_blocks(Unit *unit, Location location, const char *feature)
{
    require_version(unit, location, PROFILE_ES, 320,
                    EXTENSIONS(GL_EXT_shader_io_blocks, GL_OES_shader_io_blocks), feature);
}

static void check_input_block(Sema *sema, const Block *block)
{
    Unit *unit = sema->unit;
    Location location = block->location;
    require_version(unit, location, PROFILE_DESKTOP, 150, EXTENSIONS(GL_ARB_separate_shader_objects),
                    "input block");
    require_stage(unit, location, IN_TESSELLATION | IN_GEOMETRY | IN_FRAGMENT | IN_MESH, "input block");
    if (in_stages(sema->language, IN_FRAGMENT))
        require_io_blocks(unit, location, "fragment input block");
    else if (in_stages(sema->language, IN_MESH) && !(block->qualifier.flags & QUALIFIER_PER_TASK))
        report(sema, location, ERROR_BLOCK_IN_STAGE, "input", "mesh");
}

static void check_output_block(Sema *sema, const Block *block)
{
    Unit *unit = sema->unit;
    Location location = block->location;
    bool is_task_memory = block->qualifier.flags & QUALIFIER_PER_TASK;
    require_version(unit, location, PROFILE_DESKTOP, 150, EXTENSIONS(GL_ARB_separate_shader_objects),
                    "output block");
    require_stage(unit, location, IN_VERTEX | IN_TESSELLATION | IN_GEOMETRY | IN_TASK | IN_MESH,
                  "output block");
    if (in_stages(sema->language, IN_VERTEX))
        require_io_blocks(unit, location, "vertex output block");
    else if (in_stages(sema->language, IN_MESH) && is_task_memory)
        report(sema, location, ERROR_TASK_MEMORY_OUTPUT);
    else if (in_stages(sema->language, IN_TASK) && !is_task_memory)
        report(sema, location, ERROR_BLOCK_IN_STAGE, "output", "task");
}

static void check_shared_block(Sema *sema, Location location)
{
    if (is_spirv(sema->language) && sema->language->target.spirv < SPIRV_1_4)
        report(sema, location, ERROR_SHARED_BLOCK_SPIRV);
    require_version(sema->unit, location, PROFILE_ES | PROFILE_MODERN, NEVER,
                    EXTENSIONS(GL_EXT_shared_memory_block), "shared block");
}

/* False if the storage is not one of ray tracing. */
static bool check_ray_tracing_block(Sema *sema, const Block *block)
{
    static const struct {
        uint8_t storage;
        uint16_t stages;
        Extension extensions[3];
        char feature[28];
    } rows[] = {
#define RAY_TRACING {GL_NV_ray_tracing, GL_EXT_ray_tracing}
        {STORAGE_RAY_PAYLOAD, IN_RAY_CALLERS | IN_ANY_HIT, RAY_TRACING, "rayPayloadNV block"},
        {STORAGE_RAY_PAYLOAD_IN, IN_HIT | IN_MISS, RAY_TRACING, "rayPayloadInNV block"},
        {STORAGE_HIT_ATTRIBUTE, IN_HIT | IN_INTERSECTION, RAY_TRACING, "hitAttributeNV block"},
        {STORAGE_CALLABLE_DATA, IN_RAY_CALLERS | IN_CALLABLE, RAY_TRACING, "callableDataNV block"},
        {STORAGE_CALLABLE_DATA_IN, IN_CALLABLE, RAY_TRACING, "callableDataInNV block"},
        {STORAGE_HIT_OBJECT_ATTRIBUTE_NV,
         IN_RAY_CALLERS,
         {GL_NV_shader_invocation_reorder},
         "hitObjectAttributeNV block"},
        {STORAGE_HIT_OBJECT_ATTRIBUTE_EXT,
         IN_RAY_CALLERS,
         {GL_EXT_shader_invocation_reorder},
         "hitObjectAttributeEXT block"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].storage == block->qualifier.storage) {
            require_version(sema->unit, block->location, PROFILE_DESKTOP, 460, rows[i].extensions,
                            rows[i].feature);
            require_stage(sema->unit, block->location, rows[i].stages, rows[i].feature);
            return true;
        }
    }
    return false;
}

static void check_block_storage(Sema *sema, const Block *block)
{
    Unit *unit = sema->unit;
    Location location = block->location;
    switch (block->qualifier.storage) {
    case STORAGE_UNIFORM:
        require_version(unit, location, PROFILE_ES, 300, NULL, "uniform block");
        require_version(unit, location, PROFILE_NONE, 140, EXTENSIONS(GL_ARB_uniform_buffer_object),
                        "uniform block");
        if (block->qualifier.packing == PACKING_STD430 &&
            !has_layout(&block->qualifier, LAYOUT_PUSH_CONSTANT))
            require_extension(unit, location, GL_EXT_scalar_block_layout,
                              "std430 requires the buffer storage qualifier");
        break;
    case STORAGE_BUFFER:
        require_profile(unit, location, PROFILE_ES | PROFILE_MODERN, "buffer block");
        require_version(unit, location, PROFILE_MODERN, 430, EXTENSIONS(GL_ARB_shader_storage_buffer_object),
                        "buffer block");
        require_version(unit, location, PROFILE_ES, 310, NULL, "buffer block");
        break;
    case STORAGE_INPUT: check_input_block(sema, block); break;
    case STORAGE_OUTPUT: check_output_block(sema, block); break;
    case STORAGE_SHARED: check_shared_block(sema, location); break;
    default:
        if (!is_heap(&block->qualifier) && !check_ray_tracing_block(sema, block))
            report(sema, location, ERROR_BLOCK_STORAGE, block->name->text);
        break;
    }
}

static void check_block_qualifiers(Sema *sema, const Block *block)
{
    static const struct {
        uint32_t flags;
        char keyword[26];
        char kind[26];
    } refused[] = {
        {QUALIFIERS_INTERPOLATION, "flat/smooth/noperspective", "interpolation qualifiers"},
        {QUALIFIER_CENTROID, "centroid", "centroid qualifier"},
        {QUALIFIER_SAMPLE, "sample", "sample qualifier"},
        {QUALIFIER_INVARIANT, "invariant", "invariant qualifier"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        if (block->qualifier.flags & refused[i].flags)
            report(sema, block->location, ERROR_BLOCK_QUALIFIER, refused[i].keyword, refused[i].kind);
}

static void check_block_array(Sema *sema, const Block *block, const Type *type)
{
    check_array_sizes(sema, block->location, &block->qualifier, type, false);
    check_array_nesting(sema, block->location, type);
    if (is_array_of_arrays(type))
        require_profile(sema->unit, block->location, PROFILE_DESKTOP, "array-of-array of block");
}

/* GL_ARB_bindless_texture makes samplers and images plain handles. */
static void mark_bindless(Sema *sema, Member *member)
{
    if (member->type->basic == BASIC_SAMPLER)
        layout_set(
            sema->arena, &member->qualifier,
            member->type->sampler.kind == SAMPLER_IMAGE ? LAYOUT_BINDLESS_IMAGE : LAYOUT_BINDLESS_SAMPLER, 0);
}

static void check_member_type(Sema *sema, Member *member)
{
    const char *name = member->name->text;
    Contents contents = contents_of(sema, member->type);
    if (contents & CONTAINS(CONTENT_OPAQUE)) {
        if (contents & CONTAINS(BASIC_SAMPLER) && extension_is_on(sema->language, GL_ARB_bindless_texture))
            mark_bindless(sema, member);
        else if (!extension_is_on(sema->language, GL_EXT_structured_descriptor_heap))
            report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "sampler, image, or atomic_uint");
    }
    if (contents & CONTAINS(CONTENT_COOPERATIVE_MATRIX))
        report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "cooperative matrix");
    if (contents & CONTAINS(CONTENT_COOPERATIVE_VECTOR))
        report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "cooperative vector");
    if (contents & CONTAINS(CONTENT_SUB_BYTE))
        report(sema, member->location, ERROR_BLOCK_MEMBER_TYPE, name, "sub-byte");
}

enum {
    INHERITED_MEMORY = MEMORY_COHERENT | MEMORY_VOLATILE | MEMORY_NONTEMPORAL | MEMORY_RESTRICT |
                       MEMORY_READONLY | MEMORY_WRITEONLY
};

static void inherit_from_block(Sema *sema, const Qualifier *block, Member *member)
{
    Qualifier *qualifier = &member->qualifier;
    if (!has_layout(qualifier, LAYOUT_BUFFER_TYPE) || !is_heap(block)) {
        if (!has_default_storage(qualifier) && qualifier->storage != block->storage)
            report(sema, member->location, ERROR_MEMBER_STORAGE, member->name->text);
        qualifier->storage = block->storage;
    }
    qualifier->builtin = BUILTIN_NONE;

    qualifier->flags |= block->flags & (QUALIFIER_PER_PRIMITIVE | QUALIFIER_PER_VIEW | QUALIFIER_PER_TASK);
    qualifier->memory |= block->memory & INHERITED_MEMORY;
}

static bool may_end_unsized(const Sema *sema, const Qualifier *block)
{
    return block->storage == STORAGE_BUFFER ||
           (block->storage == STORAGE_UNIFORM &&
            extension_is_on(sema->language, GL_EXT_uniform_buffer_unsized_array));
}

static void check_member(Sema *sema, const Block *block, Member *member)
{
    const Qualifier *qualifier = &member->qualifier;
    inherit_from_block(sema, &block->qualifier, member);
    check_invariant(sema, member->location, qualifier);
    if (qualifier->storage == STORAGE_SPIRV_CLASS)
        report(sema, member->location, ERROR_MEMBER_SPIRV_STORAGE, member->name->text);
    if (is_uniform_or_buffer(&block->qualifier) &&
        qualifier->flags & (QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY))
        report(sema, member->location, ERROR_UNIFORM_MEMBER_INTERPOLATION, member->name->text);
    if (is_array(member->type)) {
        bool is_last = member == &VECTOR_LAST(block->members);
        check_array_sizes(sema, member->location, &block->qualifier, member->type,
                          is_last && may_end_unsized(sema, &block->qualifier));
    }
    if (has_layout(qualifier, LAYOUT_OFFSET) && !is_spirv(sema->language)) {
        const char *feature = "\"offset\" on block member";
        require_version(sema->unit, member->location, PROFILE_DESKTOP, 440,
                        EXTENSIONS(GL_ARB_enhanced_layouts), feature);
        require_version(sema->unit, member->location, PROFILE_ES, 300, EXTENSIONS(GL_ARB_enhanced_layouts),
                        feature);
    }
    check_member_type(sema, member);
    if (member->type->basic == BASIC_REFERENCE)
        check_io_contents(sema, member->location, qualifier, member->type);
}

static void check_names(Sema *sema, const Block *block, const Name *instance)
{
    check_reserved_name(sema, block->location, block->name);
    if (instance)
        check_reserved_name(sema, block->location, instance);
    FOR_EACH (const Member, member, block->members)
        check_reserved_name(sema, member->location, member->name);
}

/* A block's name means nothing in the shader, but only blocks of other interfaces may share it. */
static bool reserve_block_name(Sema *sema, const Block *block)
{
    Qualifier interface = {.storage = block->qualifier.storage};
    Variable *holder =
        new_variable(sema->context, block->location, block->name, scalar_type(BASIC_BLOCK), interface);
    if (declare_symbol(sema, SYMBOL_BLOCK_NAME, holder))
        return true;
    const Symbol *earlier = find_symbol(sema, block->name);
    if (!earlier || earlier->variable->type->basic != BASIC_BLOCK || earlier->kind == SYMBOL_MEMBER) {
        report(sema, block->location, ERROR_BLOCK_NAME_TAKEN, block->name->text);
        return false;
    }
    if (earlier->variable->qualifier->storage == interface.storage) {
        report(sema, block->location, ERROR_BLOCK_NAME_REUSED, block->name->text,
               storage_name(interface.storage));
        return false;
    }
    return true;
}

static Variable *declare_instance(Sema *sema, const Block *block, Name *name, const Type *type)
{
    Location location = block->location;
    Variable *variable =
        new_variable(sema->context, location, name ? name : sema->empty_name, type, block->qualifier);
    variable->is_anonymous = !name;
    if (!name && !declare_anonymous_block(sema, variable)) {
        report(sema, location, ERROR_ANONYMOUS_MEMBER_TAKEN, block->name->text);
        return NULL;
    }
    if (name && !declare_symbol(sema, SYMBOL_VARIABLE, variable)) {
        report(sema, location, ERROR_BLOCK_INSTANCE_TAKEN, name->text);
        return NULL;
    }
    check_declared_object(sema, location, variable);
    track_io_array(sema, location, variable);
    add_linker_object(sema, variable);
    return variable;
}

void complete_block(Sema *sema, Block *block, Structure *structure, const ArraySizes *sizes)
{
    lay_out_block(sema, block->location, &block->qualifier, &block->members, sizes);
    FOR_EACH (const Member, member, block->members)
        size_view_dimension(sema, member->location, member->type, &member->qualifier, true);
    *structure = (Structure){block->name, block->members, block->location, block->qualifier};
    check_structure_capacity(sema, block->location, structure);
}

void check_block_members(Sema *sema, Block *block)
{
    FOR_EACH (Member, member, block->members)
        check_member(sema, block, member);
}

/* The block's variable, or null if there is none. */
static Variable *declare_block(Sema *sema, Block *block, Declarator instance)
{
    Structure *structure = block_structure(sema, block);
    const Type *type =
        type_with_sizes(sema, structure_type(sema->arena, BASIC_BLOCK, structure), instance.sizes);

    if (has_relaxed_rules(sema))
        override_block_storage(sema, block->name->text, &block->qualifier);
    check_block_storage(sema, block);
    check_block_qualifiers(sema, block);
    if (is_array(type))
        check_block_array(sema, block, type);
    check_block_members(sema, block);
    if (has_builtin_prefix(block->name)) {
        redeclare_builtin_block(sema, block->location, &block->qualifier, block->name, &block->members,
                                instance);
        return NULL;
    }
    check_names(sema, block, instance.name);
    if (sema->options->strict)
        strictly_check_block(sema, block, type);
    complete_block(sema, block, structure, instance.sizes);
    bool names_type = has_layout(&block->qualifier, LAYOUT_BUFFER_REFERENCE) ||
                      has_layout(&block->qualifier, LAYOUT_BUFFER_TYPE);
    if (names_type)
        check_layout_of_block_type(sema, block->location, &block->qualifier, instance.name != NULL);
    check_io_is_arrayed(sema, block->location, instance.name ? instance.name : block->name, type,
                        &block->qualifier);
    if (!place_in_heap(sema, block, instance.name, type))
        return NULL;

    if (names_type)
        declare_block_as_type(sema, block, structure);
    bool has_variable = names_type ? instance.name != NULL : reserve_block_name(sema, block);
    return has_variable ? declare_instance(sema, block, instance.name, type) : NULL;
}

Node *sema_declare_block(Sema *sema, Block *block, Location location, Declarator instance)
{
    (void)location;
    Variable *variable = declare_block(sema, block, instance);
    Node *declaration = variable ? declaration_node(sema, block->location, variable, NULL) : NULL;
    if (!declaration)
        return NULL;
    Node *sequence = list_node(sema->arena, NO_LOCATION, OP_SEQUENCE);
    list_add(sema->arena, sequence, declaration);
    return sequence;
}
