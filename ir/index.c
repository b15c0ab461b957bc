#include "ir/index.h"

Index *new_index(Arena *arena)
{
    Index *index = COPY(arena, Index, &(Index){.arena = arena});
    VECTOR_PUSH(arena, index->mentions, (Mention){0});
    VECTOR_PUSH(arena, index->tokens, (ReadToken){0});
    return index;
}

Entity *entity_for(Index *index, uint64_t key, EntityKind kind, const Name *name)
{
    Entity *entity = key ? find_entity(index, key) : NULL;
    if (entity)
        return entity;
    entity = COPY(index->arena, Entity, (&(Entity){kind, name, .number = index->entities.count}));
    VECTOR_PUSH(index->arena, index->entities, entity);
    if (key)
        *map_slot_number(index->arena, &index->entities_by_key, key) = entity;
    return entity;
}

uint32_t add_mention(Index *index, const Name *name, Location location)
{
    VECTOR_PUSH(index->arena, index->mentions, (Mention){name, location});
    return index->mentions.count - 1;
}

uint32_t add_unclaimed_mention(Index *index, const Name *name, Location location)
{
    void **slot = map_slot(index->arena, &index->unclaimed, name);
    uint32_t *latest = *slot = *slot ? *slot : NEW(index->arena, uint32_t);
    VECTOR_PUSH(index->arena, index->mentions, (Mention){name, location, index->tokens.count - 1, *latest});
    return *latest = index->mentions.count - 1;
}

uint32_t claim_mention(Index *index, const Name *name)
{
    uint32_t *latest = map_find(&index->unclaimed, name);
    index->latest_claim = latest ? *latest : 0;
    if (index->latest_claim)
        *latest = index->mentions.items[*latest].earlier;
    return index->latest_claim;
}

void bind_mention(Index *index, uint32_t mention, Entity *entity, MentionRole role)
{
    if (!mention || !entity)
        return;
    index->mentions.items[mention].entity = entity;
    index->mentions.items[mention].role = role;
    if (role >= MENTION_DECLARES && role > index->mentions.items[entity->declaration].role)
        entity->declaration = mention;
}

Entity *offer_word(Index *index, Context *context, EntityKind kind, const char *word)
{
    Entity *entity = entity_for(index, 0, kind, intern(context, word));
    offer(index, entity);
    return entity;
}
