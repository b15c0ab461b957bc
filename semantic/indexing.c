#include "semantic/indexing.h"

static Entity *type_entity(Sema *sema, uint64_t key, const Name *name, const Type *type)
{
    bool is_block = type->basic == BASIC_BLOCK || type->basic == BASIC_REFERENCE;
    Entity *entity = entity_for(sema->index, key, is_block ? ENTITY_BLOCK : ENTITY_STRUCT, name);
    entity->type = entity->type ? entity->type : type;
    return entity;
}

static Entity *variable_entity(Sema *sema, EntityKind kind, const Name *name, const Variable *variable)
{
    Entity *entity = entity_for(sema->index, key_of(variable), kind, name);
    entity->variable = variable;
    return entity;
}

/* It keeps a copy, since a block that gathers uniforms moves its members. */
Entity *member_entity(Sema *sema, const Member *member)
{
    Entity *entity = entity_for(sema->index, key_of_member(member), ENTITY_MEMBER, member->name);
    entity->member = entity->member ? entity->member : COPY(sema->arena, Member, member);
    return entity;
}

/* All declarations of a signature are one function, whatever their scopes. */
Entity *function_entity(Sema *sema, const Function *function)
{
    uint64_t key = function->row ? key_of(function) : key_of(function->mangled_name);
    Entity *entity = entity_for(sema->index, key, ENTITY_FUNCTION, function->name);
    entity->function = entity->function ? entity->function : function;
    return entity;
}

Entity *swizzle_entity(Sema *sema, const Name *field, const Type *type)
{
    Entity *entity = entity_for(sema->index, 0, ENTITY_SWIZZLE, field);
    entity->type = type;
    return entity;
}

static Entity *declared_entity(Sema *sema, const Symbol *symbol)
{
    const Variable *variable = symbol->variable;
    switch (symbol->kind) {
    case SYMBOL_VARIABLE: return variable_entity(sema, ENTITY_VARIABLE, symbol->name, variable);
    case SYMBOL_MEMBER: return member_entity(sema, &variable->type->structure->members.items[symbol->member]);
    case SYMBOL_TYPE: return type_entity(sema, key_of_symbol(symbol), symbol->name, variable->type);
    case SYMBOL_FUNCTION: return function_entity(sema, symbol->function);
    case SYMBOL_BLOCK_NAME: break;
    }
    return NULL;
}

Entity *symbol_entity(Sema *sema, const Symbol *symbol)
{
    bool may_be_unseen = symbol->kind != SYMBOL_VARIABLE || symbol->variable->is_builtin;
    return may_be_unseen ? declared_entity(sema, symbol) : find_entity(sema->index, key_of_symbol(symbol));
}

static Entity *current_function(Sema *sema)
{
    return sema->function ? function_entity(sema, sema->function) : NULL;
}

void index_symbol(Sema *sema, Name *name, MentionRole role)
{
    uint32_t mention = claim_mention(sema->index, name);
    const Symbol *symbol = find_symbol(sema, name);
    if (!symbol)
        return;
    Entity *entity = role == MENTION_USES ? symbol_entity(sema, symbol) : declared_entity(sema, symbol);
    if (entity && role != MENTION_USES && symbol->depth > GLOBAL_DEPTH)
        entity->parent = current_function(sema);
    bind_mention(sema->index, mention, entity, role);
}

void index_field(Sema *sema, const Type *base, const Name *field, const Type *result)
{
    uint32_t mention = claim_mention(sema->index, field);
    if (is_array(base))
        return;
    bool is_aggregate = has_members(base) || base->basic == BASIC_REFERENCE;
    int position = is_aggregate ? member_index(sema->arena, base->structure, field) : -1;
    if (position >= 0)
        bind_mention(sema->index, mention, member_entity(sema, &base->structure->members.items[position]),
                     MENTION_USES);
    else if (is_numeric_type(base) && !is_matrix(base) && field->length == result->rows)
        bind_mention(sema->index, mention, swizzle_entity(sema, field, result), MENTION_USES);
}

void index_declared_parameter(Sema *sema, const Variable *parameter)
{
    if (parameter->name->length)
        bind_mention(sema->index, claim_mention(sema->index, parameter->name),
                     variable_entity(sema, ENTITY_PARAMETER, parameter->name, parameter), MENTION_DEFINES);
}

void index_structure(Sema *sema, Name *name, const Type *type, const Members *members)
{
    Index *index = sema->index;
    Entity *whole = type_entity(sema, key_of(type->structure), name, type);
    whole->parent = current_function(sema);
    FOR_EACH (const Member, member, *members) {
        Member own = *member;
        own.index = has_builtin_prefix(own.name) ? 0 : own.index;
        Entity *entity = member_entity(sema, &own);
        entity->parent = whole;
        bind_mention(index, claim_mention(index, own.name), entity, MENTION_DEFINES);
    }
    bind_mention(index, claim_mention(index, name), whole, MENTION_DEFINES);
}

void index_function(Sema *sema, const Function *function, MentionRole role)
{
    Index *index = sema->index;
    const Symbol *type = function->is_subroutine_type ? find_symbol(sema, function->name) : NULL;
    Entity *entity = type ? declared_entity(sema, type) : function_entity(sema, function);
    if (role == MENTION_DEFINES)
        entity->function = function;
    bind_mention(index, index->function_name, entity, role);
    /* A prototype's parameters are in no scope. */
    Stretch header = {index->tokens.items[index->mentions.items[index->function_name].token].stretch.first,
                      VECTOR_LAST(index->tokens).stretch.last};
    FOR_EACH (Variable *const, item, function->parameters) {
        Entity *parameter = find_entity(index, key_of(*item));
        if (!parameter)
            continue;
        parameter->parent = entity;
        parameter->scope = role == MENTION_DEFINES ? (Stretch){0} : header;
    }
}

/* A call that fits no overload still leads to one of the shader's own. */
void index_call(Sema *sema, uint32_t mention, Name *name, const Function *function)
{
    const Symbol *overload = next_overload(name->meaning.symbol);
    if (function || overload)
        bind_mention(sema->index, mention, function_entity(sema, function ? function : overload->function),
                     function ? MENTION_CALLS : MENTION_USES);
    if (sema->options->cursor)
        *map_slot(sema->arena, &sema->index->open_calls, name) = NULL;
}
