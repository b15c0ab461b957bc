/* The index for editors: every name that a unit mentions, and what it stands for. It is made only on request,
 * and beside the tree.
 *
 * The parser adds a mention for each name that it reads. The action that learns what the name means then
 * claims its latest mention that is still unclaimed. So a name keeps the place where it is written, even in a
 * macro. */
#ifndef SHEEN_IR_INDEX_H
#define SHEEN_IR_INDEX_H

#include "ir/tree.h"

typedef enum EntityKind {
    ENTITY_VARIABLE,    /* variable */
    ENTITY_PARAMETER,   /* variable */
    ENTITY_MEMBER,      /* member */
    ENTITY_SWIZZLE,     /* type */
    ENTITY_FUNCTION,    /* function */
    ENTITY_CONSTRUCTOR, /* type */
    ENTITY_STRUCT,      /* type: also of a subroutine */
    ENTITY_BLOCK,       /* type: also of a reference */
    ENTITY_MACRO,       /* text */
    ENTITY_MACRO_PARAMETER,
    ENTITY_FILE,
    ENTITY_KEYWORD,
    ENTITY_TYPE_KEYWORD,
    ENTITY_LAYOUT, /* text */
    ENTITY_EXTENSION
} EntityKind;

/* The characters at the two ends of some text. */
typedef struct Stretch {
    Location first, last;
} Stretch;

typedef struct Entity {
    EntityKind kind;
    const Name *name;
    union {
        const Variable *variable;
        const Member *member;
        const Function *function;
        const Type *type;
        const char *text;
    };
    struct Entity *parent;
    uint32_t number;
    uint32_t declaration; /* the mention that defines it, or else the first that declares it; or 0 */
    Stretch scope;        /* none at global scope */
    Stretch directive;    /* of a macro */
    bool takes_arguments; /* of a macro */
} Entity;

typedef enum MentionRole { MENTION_USES, MENTION_CALLS, MENTION_DECLARES, MENTION_DEFINES } MentionRole;

typedef struct Mention {
    const Name *name;
    Location location; /* where it is written */
    uint32_t token;    /* 0 if the preprocessor took it */
    uint32_t earlier;  /* the unclaimed mention of this name before it, or 0 */
    MentionRole role;
    Entity *entity;    /* or null */
    Buffer *expansion; /* of a macro that a file's own text calls */
} Mention;

/* A token that the parser has read. */
typedef struct ReadToken {
    Stretch stretch; /* of a macro's token: the call's */
    char mark;       /* a bracket or a separator is itself; see below for others */
    bool is_from_macro;
} ReadToken;

enum { MARK_NAME = 'n', MARK_STRUCT = 's', MARK_ASSIGNMENT = '=', MARK_INCREMENT = '+' };

/* What is being typed, where completion is asked for. The text is cut there, and ends in the marker. */
typedef enum CursorKind {
    CURSOR_NOTHING,
    CURSOR_CODE,
    CURSOR_MACRO_BODY,
    CURSOR_MACRO_NAME,
    CURSOR_DIRECTIVE,
    CURSOR_VERSION,
    CURSOR_PROFILE,
    CURSOR_EXTENSION,
    CURSOR_BEHAVIOR
} CursorKind;

#define CURSOR_MARKER "sheen_marks_the_cursor"

typedef struct Cursor {
    CursorKind kind;
    const char *typed; /* of the word so far */
    Name *callee;      /* of the innermost call that is open, or null */
    uint32_t argument;
} Cursor;

typedef VECTOR(Entity *) Entities;

typedef struct Index {
    Arena *arena;
    Entities entities;
    VECTOR(Mention) mentions; /* these two count from 1 */
    VECTOR(ReadToken) tokens;
    VECTOR(Stretch) inactive;
    VECTOR(Location) pasted; /* the operands of ## */
    Map entities_by_key;
    Map unclaimed;      /* by name: a uint32_t */
    Map macro_mentions; /* by location, since a body is read again at each call */
    uint32_t latest_claim, function_name;
    Buffer *expansion; /* of the macro that is being read */

    /* With a cursor. */
    Map open_calls; /* by name: the Nodes that are its arguments so far */
    Entities offers, signatures;
    uint32_t best_signature;
} Index;

Index *new_index(Arena *arena);

/* A key is the address of what the entity stands for, or else a member's. Null gives a new entity. */
Entity *entity_for(Index *index, uint64_t key, EntityKind kind, const Name *name);

static inline uint64_t key_of(const void *address)
{
    return (uintptr_t)address;
}

/* Those that no shader declares are known by their names. */
static inline uint64_t key_of_member(const Member *member)
{
    return member->index ? (uint64_t)member->index << 1 | 1 : key_of(member->name);
}

static inline Entity *find_entity(const Index *index, uint64_t key)
{
    return map_find_number(&index->entities_by_key, key);
}

/* These return the mention's number, or 0 if there is none. */
uint32_t add_mention(Index *index, const Name *name, Location location);
uint32_t add_unclaimed_mention(Index *index, const Name *name, Location location);
uint32_t claim_mention(Index *index, const Name *name);

/* Does nothing without a mention or an entity. */
void bind_mention(Index *index, uint32_t mention, Entity *entity, MentionRole role);

static inline void offer(Index *index, Entity *entity)
{
    if (entity)
        VECTOR_PUSH(index->arena, index->offers, entity);
}

Entity *offer_word(Index *index, Context *context, EntityKind kind, const char *word);

#endif
