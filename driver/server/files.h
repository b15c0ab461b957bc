/* The texts of files: the editor's buffer where one is open, and otherwise what is on disk. */
#ifndef SHEEN_DRIVER_SERVER_FILES_H
#define SHEEN_DRIVER_SERVER_FILES_H

#include "driver/server/server.h"

/* What is known of one version of a text. The lines and the outline are found at first need. */
typedef struct Contents {
    Arena arena;
    const char *text; /* terminated; null if there is no such file */
    size_t length;
    VECTOR(uint32_t) line_starts;
    size_t recent_offset, recent_character; /* of the latest position that was worked out */
    bool is_outlined, has_version;
    Words includes; /* each after its opening mark */
} Contents;

struct File {
    const char *path; /* or the URI of a document that is no file */
    Contents contents;
    Stamp stamp;
    uint32_t stamped_in;       /* the turn */
    struct Document *document; /* while it is open */
};

typedef struct Document {
    int64_t version;
    uint32_t variant;       /* among its builds: the one that it is shown as */
    uint32_t other_variant; /* the last that was needed for a place which that one skips */
    sheen_span unbuilt;     /* some text that all of them skip */
    struct Check *check;
    char uri[]; /* as the client spells it */
} Document;

/* files.c */

/* The same for every route to a file. Null if it is neither open nor a regular file. */
File *find_file(Server *server, const char *path);

/* The same, whether it exists or not, and without reading it. */
File *file_with_path(Server *server, const char *path);

/* By a name that the server gave to the compiler; or null. */
File *file_named(Server *server, const char *path);

/* The one that the parameters name. With `may_be_new` it need not exist. */
File *file_at(Server *server, const char *pointer, bool may_be_new);

void replace_text(Server *server, File *file, size_t start, size_t end, const char *text, size_t length);
void forget_text(File *file);
void outline_file(Server *server, File *file);
const char *uri_of(Server *server, const File *file);

/* positions.c */

typedef struct Position {
    size_t line, character;
} Position;

Position position_of(const Server *server, File *file, size_t offset);
size_t line_start(File *file, size_t line);
size_t line_end(File *file, size_t line); /* before its CR or LF */

/* Of a Position or a Range in JSON. What lies past the end of a line or of the text is at that end. */
size_t offset_at(Server *server, File *file, Value *root, const char *pointer);
sheen_span span_at(Server *server, File *file, Value *root, const char *pointer);

void add_position(const Server *server, Json *json, const char *key, File *file, size_t offset);
void add_range(const Server *server, Json *json, const char *key, File *file, sheen_span span);

/* A Location; nothing for a span that is in no file. */
void add_location(Server *server, Json *json, const char *key, sheen_span span);
void add_edit(Server *server, Json *json, const char *key, sheen_span span, const char *text);

static inline bool is_in_file(sheen_span span, const File *file)
{
    return span.file && text_is(span.file, file->path);
}

/* The name that an offset is in or just after; it may be empty. */
sheen_span word_at(const File *file, size_t offset);

#endif
