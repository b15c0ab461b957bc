/* What a sheen_options holds: the user's wishes just as they were given. */
#ifndef SHEEN_DRIVER_LIBRARY_OPTIONS_H
#define SHEEN_DRIVER_LIBRARY_OPTIONS_H

#include "runtime-limits/limits.h"
#include "sheen.h"
#include "support/context.h"

enum {
    SETTING_COUNT = SHEEN_INDEX + 1,
    TEXT_SETTING_COUNT = SHEEN_ENTRY_POINTS + 1,
    RESOURCE_COUNT = SHEEN_RESOURCE_TENSOR + 1,
    UNSET = -1
};

typedef enum EntryKind {
    ENTRY_DEFINE,
    ENTRY_UNDEFINE,
    ENTRY_PREAMBLE,
    ENTRY_DISABLED_WARNING,
    ENTRY_SHIFT,         /* stage, key (the resource), set, value (the base) */
    ENTRY_RESOURCE,      /* stage, set, value (the binding), text (the name, or empty for all) */
    ENTRY_UNIFORM,       /* text, value (the location) */
    ENTRY_BLOCK_STORAGE, /* text, value */
    ENTRY_SPLIT,         /* value (the offset), key (whether it has a name), text */
    ENTRY_FIRST_INCLUDE,
    ENTRY_FILE_NAME, /* which the next entry's text goes with */
    ENTRY_FILE_TEXT,
    ENTRY_CONSTANT, /* key (the id), value */
} EntryKind;

typedef struct EntryFacts {
    EntryKind kind;
    sheen_stage stage;
    int key, set, value;
} EntryFacts;

/* An option that can be given any number of times. */
typedef struct Entry {
    struct Entry *next;
    EntryFacts facts;
    char text[];
} Entry;

/* How a query of editor/ has a shader compiled for it. It reads the unit's own index, and none is published.
 */
typedef struct Probe {
    /* May replace the text of a source or an include. */
    void (*rewrite)(struct Probe *probe, Context *context, const char *file, const char **text,
                    size_t *length);
    const struct Cursor *cursor;
} Probe;

struct sheen_options {
    sheen_status status; /* not SHEEN_OK once a change has failed */
    sheen_dialect dialect;
    int settings[SETTING_COUNT];
    char *texts[TEXT_SETTING_COUNT];
    Entry *first_entry, *last_entry;
    Limits limits;
    char *limits_complaints;
    sheen_include_callback *include_callback;
    void *include_user;
    Probe *probe; /* null in a caller's options */
};

/* The defaults of a dialect, which hold nothing that needs freeing. */
void options_begin(sheen_options *options, sheen_dialect dialect);

static inline bool explains_errors(const sheen_options *options)
{
    return options->settings[SHEEN_MESSAGE_FORMAT] != SHEEN_MESSAGES_DIALECT ||
           options->settings[SHEEN_INDEX];
}

static inline bool entry_applies(const Entry *entry, EntryKind kind, sheen_stage stage)
{
    return entry->facts.kind == kind &&
           (entry->facts.stage == SHEEN_STAGE_NONE || entry->facts.stage == stage);
}

#endif
