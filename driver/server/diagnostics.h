/* Checking the open documents, and publishing what is found. */
#ifndef SHEEN_DRIVER_SERVER_DIAGNOSTICS_H
#define SHEEN_DRIVER_SERVER_DIAGNOSTICS_H

#include "driver/server/builds.h"

/* checks.c */

void mark_for_check(Server *server, File *file);

/* The file, and the documents whose checks read it. */
void mark_readers_for_check(Server *server, File *file);

/* Each does one step, and returns false if there was none to do. A document is first checked as the variant
 * that it is shown as; its other variants add their errors when there is time. */
bool check_next_edit(Server *server);
bool check_next_variant(Server *server);

/* For a document that is closed. */
void withdraw_check(Server *server, File *file);

/* diagnostics.c */

/* One diagnostic of the protocol. */
typedef struct Finding {
    File *file;
    const char *key; /* the same for the same mistake */
    const char *json;
} Finding;

/* All that one document's builds have shown, in it and in what it includes. */
typedef struct Check {
    Arena arena;
    bool is_due;
    uint32_t next_variant, variant_count;
    VECTOR(Finding) findings;
    NameTable keys;
    Map read; /* Files */
    Files unpublished;
} Check;

typedef struct Harvest {
    File *document;
    const char *variant;   /* its label, unless it is the one shown: then only errors count */
    const char *only_name; /* or null */
    bool is_shader;        /* the document is the one that was compiled, */
    bool is_alone;         /* and no other with it */
    bool is_fragment;
} Harvest;

void harvest_diagnostics(Server *server, Harvest harvest, const sheen_result *result);
void add_warning_at_top(Server *server, File *document, const char *name, const char *text);

/* Writes the diagnostic at a position of a result, with the notes that follow it. */
void add_diagnostic(Server *server, Json *json, const sheen_result *result, size_t position,
                    const char *variant);

void mark_unpublished(Check *check, File *file);
void publish_diagnostics(Server *server, Files files);

#endif
