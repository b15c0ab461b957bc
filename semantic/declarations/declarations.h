/* Declarations (chapter 4): what the grammar calls, and what the other subjects share. */
#ifndef SHEEN_SEMANTIC_DECLARATIONS_DECLARATIONS_H
#define SHEEN_SEMANTIC_DECLARATIONS_DECLARATIONS_H

#include "semantic/types/types.h"

void declarations_begin(Sema *sema);

/* Qualifiers. */
Specifier *sema_qualifier(Sema *sema, Location location, Name *keyword);
Specifier *sema_precision_qualifier(Sema *sema, Specifier *qualifier);

/* Whether a keyword is the qualifier of an extension that is off. The reference keeps some such names. */
bool is_disabled_qualifier(const Sema *sema, const Name *keyword);

Specifier *sema_merge_qualifiers(Sema *sema, Specifier *left, Specifier *right);

/* Types. */
Specifier *sema_type_keyword(Sema *sema, Location location, TypeKeyword keyword);
Specifier *sema_type_name(Sema *sema, Location location, Name *name);
Specifier *sema_type_specifier(Sema *sema, Specifier *type, TypeArguments *arguments, ArraySizes *sizes);
Specifier *sema_fully_specified_type(Sema *sema, Specifier *qualifiers /* or null */, Specifier *type);
TypeArguments *sema_type_argument_type(Sema *sema, Specifier *type);
TypeArguments *sema_type_argument_value(Sema *sema, TypeArguments *earlier /* or null */, Node *value);

/* `size` is null for `[]`. */
ArraySizes *sema_array_size(Sema *sema, ArraySizes *outer /* or null */, Location location, Node *size);

/* Structs and blocks. A list of declarators becomes members once it is given a type. */
void sema_struct_begin(Sema *sema, Location location);
Specifier *sema_struct(Sema *sema, Location location, Location name_location, Name *name /* or null */,
                       MemberList *members);
MemberList *sema_member_declarator(Sema *sema, MemberList *earlier /* or null */, Location location,
                                   Declarator declarator);
MemberList *sema_members(Sema *sema, Specifier *qualifiers /* or null */, Specifier *type,
                         MemberList *declarators);
MemberList *sema_join_members(Sema *sema, MemberList *earlier /* null for the first */, MemberList *later);
void sema_block_begin(Sema *sema, Specifier *qualifiers);
Block *sema_block(Sema *sema, Specifier *qualifiers, Location location, Name *name, MemberList *members);
Node *sema_declare_block(Sema *sema, Block *block, Location location, Declarator instance);

/* `layout(buffer_reference) buffer { ... } name;` in a heap block (GL_EXT_structured_descriptor_heap). */
void sema_inline_block_begin(Sema *sema, Specifier *qualifiers);
MemberList *sema_inline_block(Sema *sema, Specifier *qualifiers, MemberList *members,
                              MemberList *declarators);

/* Variables. `initializer` may be null. A list in braces is a NODE_LIST with OP_NONE. */
Declaration *sema_declaration(Sema *sema, Specifier *specifier);
Declaration *sema_declare_nothing(Sema *sema, Location location, Specifier *specifier);
Declaration *sema_declare(Sema *sema, Declaration *declaration, Location location, Declarator declarator,
                          Location equal_location, Node *initializer);
Node *sema_initializer_list(Sema *sema, Node *list /* or null */, Node *item);
Node *sema_braced_initializer(Sema *sema, Location location, Node *list /* null for `{}` */);

/* `while (bool b = ...)`: the initialisation, or null. */
Node *sema_declare_condition(Sema *sema, Specifier *specifier, Location location, Name *name,
                             Node *initializer);

/* `precision highp float;`, `layout(...) in;` and `invariant a, b;`. */
void sema_default_precision(Sema *sema, Location location, Specifier *qualifier, Specifier *specifier);
void sema_declare_qualifiers(Sema *sema, Specifier *qualifiers);
void sema_requalify(Sema *sema, Specifier *qualifiers, const Names *names);

/* A checked parameter, not yet in any scope. Its name is empty if it has none. */
Variable *sema_parameter(Sema *sema, Specifier *qualifiers /* or null */, Specifier *specifier,
                         Location location, Declarator declarator);

/* For the other subjects. */

/* `#pragma STDGL invariant(all)` (section 4.8.1). */
void make_builtin_outputs_invariant(Sema *sema, Location location);

/* The precision that the type has here if none is written (section 4.7.4). */
Precision default_precision(const Sema *sema, const Type *type);

/* Arrays of vertices or primitives whose size a layout qualifier of the stage gives (section 4.4.1). */

#endif
