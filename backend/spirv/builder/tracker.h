/* Debug information: OpLine, or the descriptions of NonSemantic.Shader.DebugInfo. The builder consults its
 * tracker before each instruction and after each new type; the rest is told by the generator. */
#ifndef SHEEN_BACKEND_SPIRV_BUILDER_TRACKER_H
#define SHEEN_BACKEND_SPIRV_BUILDER_TRACKER_H

#include "backend/spirv/builder.h"
#include "support/map.h"

#define DEBUG(name) NonSemanticShaderDebugInfo100##name

/* The set's flags, base encodings and composite kinds that are in use. */
enum { DESCRIBED_PUBLIC = 3, DESCRIBED_LOCAL = 4, DESCRIBED_DEFINITION = 8 };
enum { DESCRIBED_BOOLEAN = 2, DESCRIBED_FLOAT = 3, DESCRIBED_SIGNED = 4, DESCRIBED_UNSIGNED = 6 };
enum { DESCRIBED_STRUCTURE = 1 };

typedef struct TrackedFile {
    Id name;          /* an OpString */
    const char *text; /* null if it is not recorded */
    size_t length;
    Id source;               /* its DebugSource, once needed */
    WordVector line_lengths; /* of the text, found with it */
} TrackedFile;

typedef struct Tracker {
    Id set;                    /* the instruction set of descriptions; NO_ID for plain OpLine */
    VECTOR(TrackedFile) files; /* the main file first */
    Map file_by_name;          /* from the string's id to a position in `files`, plus one */
    const char *recent_name;   /* spares most moves a look-up */
    uint32_t language;
    uint32_t file;
    uint32_t line;
    WordVector descriptions; /* of types and functions, by id */
    WordVector scopes;       /* the innermost last */
    Id unit, nothing, expression;
} Tracker;

/* A struct's member as the source declares it. */
typedef struct DescribedMember {
    const char *name;
    Id type;
    const char *file; /* null for the main file */
    uint32_t line, column;
} DescribedMember;

/* ---- Positions ---- */

void tracker_begin(Builder *builder, bool describes, uint32_t language);

/* Makes a file known, and returns the OpString of its name. The first is the main file. */
Id tracker_add_file(Builder *builder, const char *name, const char *text, size_t length);

/* What follows comes from this line of this file. Line 0 or a null name changes nothing. */
void tracker_move(Builder *builder, uint32_t line, const char *name);

/* Emits what says that the next instruction is at the current position. */
void tracker_before_instruction(Builder *builder);

/* OpSource for a file, with its text and as many continuations as that needs. */
void tracker_write_source(Builder *builder, const TrackedFile *file, uint32_t version);

/* Puts an OpLine before the current function. */
void tracker_place_function(Builder *builder, uint32_t line, uint32_t column, const char *name);

static inline bool tracker_describes(const Builder *builder)
{
    return builder->tracker && builder->tracker->set;
}

/* ---- Descriptions; call these only if tracker_describes() ---- */

/* The DebugSource of a file. */
Id tracker_source_of(Builder *builder, uint32_t position);

/* The position of a file in `files`, which learns of it if it is new. Null is the main file. */
uint32_t tracker_find_file(Builder *builder, const char *name);

/* Whether a file's recorded text, if it has one, has this line and column. After #line it may not. */
bool tracker_has_position(Builder *builder, uint32_t file, uint32_t line, uint32_t column);

/* Adds a source, line and column to operands. Past the text they become its last line, and column 0. */
void tracker_push_position(Builder *builder, WordList *list, uint32_t file, uint32_t line, uint32_t column);

Id tracker_unit(Builder *builder);

/* The description of a type or function, or NO_ID. */
Id tracker_description(const Builder *builder, Id id);
void tracker_set_description(Builder *builder, Id id, Id description);

/* The description of a type, or else DebugInfoNone; for a parameter, of what it points to. */
Id tracker_type_description(Builder *builder, Id type);
Id tracker_parameter_description(Builder *builder, Id type);

Id tracker_nothing(Builder *builder); /* DebugInfoNone */

/* Declares a description under an id taken earlier; `operands` follow the instruction's number. */
Id tracker_declare(Builder *builder, Id id, uint32_t instruction, Words operands);

/* Adds an unsigned constant or a string to operands. */
void tracker_push_number(Builder *builder, WordList *list, uint32_t number);
void tracker_push_string(Builder *builder, WordList *list, const char *text);

/* Describes a new type, if SPIR-V says all that there is to say of it. Needs only a tracker. */
void tracker_describe_type(Builder *builder, Id type);

void tracker_describe_opaque(Builder *builder, Id type, const char *name);
void tracker_describe_struct(Builder *builder, Id type, const char *name, const DescribedMember *members,
                             uint32_t count);

/* A forward pointer is described when it is announced, and completed once its pointee is known. */
void tracker_describe_forward_pointer(Builder *builder, Id pointer, uint32_t storage_class);
void tracker_complete_forward_pointer(Builder *builder, Id pointer);

/* Describes the current function and its parameters. */
void tracker_describe_function(Builder *builder, const char *name, const char *const *parameter_names);
void tracker_describe_entry_point(Builder *builder, Id function, const char *compiler, const char *arguments,
                                  const char *directory);

/* The module imports the earliest revision of the set, 100 plus this, that has all that it uses. */
void tracker_need_revision(Builder *builder, uint32_t revision);

void tracker_enter_function(Builder *builder);
void tracker_enter_scope(Builder *builder, uint32_t line, uint32_t column);
void tracker_leave_scope(Builder *builder);

/* Describes a variable, or a constant that has a name. */
void tracker_describe_global(Builder *builder, Id value, Id type, const char *name);
void tracker_describe_local(Builder *builder, Id value, Id type, const char *name);

#endif
