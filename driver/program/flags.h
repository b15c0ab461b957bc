/* A table of flags, which gives both the parser of a command line and its help. */
#ifndef SHEEN_DRIVER_PROGRAM_FLAGS_H
#define SHEEN_DRIVER_PROGRAM_FLAGS_H

#include "driver/program/command.h"

typedef struct Flag Flag;

/* The place reached in a command line. */
typedef struct FlagReader {
    Command *command;
    void *request; /* what the dialect fills in */
    uint32_t next;
    const Flag *flag;     /* the one being taken */
    const char *argument; /* as typed */
    const char *name;     /* the part of it that matched */
    const char *attached; /* an operand in the same argument that is not yet taken, or null */
} FlagReader;

typedef void FlagAction(FlagReader *reader);

struct Flag {
    const char *spellings; /* apart by spaces; one that ends in * is joined to its operand */
    const char *operand;   /* as the help shows it */
    const char *help;      /* a row without spellings is a heading; one without help is hidden */
    FlagAction *take;
    int key, value; /* for `take` */
};

typedef struct FlagTable {
    const Flag *rows;
    size_t count;
    bool ignores_case; /* of flags with two dashes */
} FlagTable;

/* Finds the row with the longest spelling that matches, and notes it in the reader. A flag with
 * two dashes and an operand also matches as `--flag=operand`. */
bool flag_match(FlagReader *reader, const FlagTable *table, const char *argument);

/* The attached operand, or else the next argument; null if there is none. Only the second moves on. */
const char *flag_peek(const FlagReader *reader);
const char *flag_operand(FlagReader *reader);

/* The same, but it ends the command if there is none. */
const char *expected_operand(FlagReader *reader);

void flags_describe(const FlagTable *table, Buffer *output);

/* 10 + N for a target "PREFIX1.N" with N up to `last_minor`; otherwise 0. */
int target_version(const char *target, const char *prefix, int last_minor);

/* Actions for rows. */
void take_nothing(FlagReader *reader);
void take_setting(FlagReader *reader); /* sets the library's setting `key` to `value` */
void take_switch(FlagReader *reader);  /* turns on the bool at offset `key` of the request */
void take_number(FlagReader *reader);  /* puts `value` in the int at offset `key` */
void take_optimizer(FlagReader *reader);

/* The field of the request at offset `key`. */
static inline void *flag_field(const FlagReader *reader)
{
    return (char *)reader->request + reader->flag->key;
}

#endif
