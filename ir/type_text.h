/* Types as the reference spells them in dumps, messages and mangled names. */
#ifndef SHEEN_IR_TYPE_TEXT_H
#define SHEEN_IR_TYPE_TEXT_H

#include "ir/unit.h"

/* The whole description: " temp highp 3-component vector of float". */
void add_type_text(Buffer *out, const Type *type, const Qualifier *qualifier);

/* The same as a new string, in GLSL's own syntax if `enhanced`. */
const char *type_text(Arena *arena, const Type *type, const Qualifier *qualifier, bool enhanced);
const char *node_type_text(Arena *arena, const Node *node, bool enhanced);

/* As the unit's messages spell it. Those that are for people show only the first members of a struct. */
const char *message_type_text(const Unit *unit, const Type *type, const Qualifier *qualifier);

/* The parts of a declaration that a message shows. The precision shows only beside the type. */
enum { SHOW_QUALIFIERS = 1, SHOW_PRECISION = 2, SHOW_TYPE = 4, SHOW_BLOCK_NAME = 8, SHOW_PLAINLY = 7 };

/* Those parts in GLSL's own syntax: " uniform highp vec3 name[2]". The name may be null. */
void add_declaration_text(Buffer *out, const Type *type, const Qualifier *qualifier, const Name *name,
                          unsigned parts);

/* What the type is made of: "float", "structure", "sampler2DArray". */
const char *basic_type_text(Arena *arena, const Type *type);

/* The name that GLSL gives a type, or an array's elements: "f16vec3", "mat2x3", or a struct's own. */
const char *glsl_type_name(Arena *arena, const Type *type);

/* The same with its dimensions: "vec3[2]". */
const char *spell_type(Arena *arena, const Type *type);
void add_dimensions(Buffer *out, const Type *type);

/* What comes before "vec" or "mat" in the name of a type of these components: "", "d", "u16". */
const char *basic_prefix(Basic basic);

/* A parameter's part of a mangled name: "vf3;". */
void add_mangled_type(Buffer *out, const Type *type);

/* A finite number, as by printf()'s "%f" or "%.13e" in the C locale. */
void add_fixed_point_text(Buffer *out, double value);
void add_exponent_text(Buffer *out, double value);

/* As a literal, with the fewest digits from 6 on that give the number back. */
void add_shortest_text(Buffer *out, double value, bool is_double);

/* A scalar as a JSON value. JSON has no infinities or NaN, so those are strings. */
void add_json_cell(Buffer *out, Basic basic, Cell cell);

const char *format_spelling(Format format);

typedef struct LayoutSpelling {
    char name[39];
    bool has_value;
} LayoutSpelling;

/* By LayoutId. */
extern const LayoutSpelling layout_spellings[];
const char *packing_name(Packing packing);

/* The words for the flags and the memory qualifiers, each after a space. */
void add_qualifier_flags_text(Buffer *out, const Qualifier *qualifier);

#endif
