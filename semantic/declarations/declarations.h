/* Declarations (chapter 4): what the grammar calls, and what the other subjects share. */
#ifndef SHEEN_SEMANTIC_DECLARATIONS_DECLARATIONS_H
#define SHEEN_SEMANTIC_DECLARATIONS_DECLARATIONS_H

#include "semantic/declarations/specifier.h"
#include "semantic/sema.h"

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
Declaration sema_declare_nothing(Sema *sema, Location location, Specifier *specifier);
Declaration sema_declare(Sema *sema, Declaration declaration, Location location, Declarator declarator,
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

Specifier *new_specifier(Sema *sema, Location location);

/* The specifier's type with its arrays, each with an extent of its own. */
const Type *specifier_type(Sema *sema, const Specifier *specifier);

/* Checks the parameters of a cooperative matrix, a long vector or a tensor. */
void check_type_parameters(Sema *sema, Location location, const Type *type);

/* Reports an unsized dimension. */
void check_array_is_sized(Sema *sema, Location location, const Type *type);

/* Arrays are values only from ESSL 3.00 and GLSL 1.20. */
void check_array_as_value(Sema *sema, Location location, const Type *type, Feature feature);

/* The same for `?:`, where it is a quirk. */
void check_array_choice(Sema *sema, Location location, const Type *type);

/* Report a name that a shader may not declare (section 3.7). */
void check_function_name(Sema *sema, Location location, const Name *name);
void check_reserved_name(Sema *sema, Location location, Name *name);

/* Reports arrays of arrays where the version has none. */
void check_array_nesting(Sema *sema, Location location, const Type *type);

/* `type` as the elements of arrays of these sizes (which may be null), each with an extent of its own. */
const Type *type_with_sizes(Sema *sema, const Type *type, const ArraySizes *sizes);

/* The precision that the type has here if none is written (section 4.7.4). */
Precision default_precision(const Sema *sema, const Type *type);

/* Lists a global variable for the linker. */
void add_linker_object(Sema *sema, Variable *variable);

/* Arrays of vertices or primitives whose size a layout qualifier of the stage gives (section 4.4.1). */

bool is_resizable_io_array(const Sema *sema, const Type *type, const Qualifier *qualifier);

/* Sizes or checks a newly declared or redeclared array of inputs or outputs, now and at later layouts. */
void track_io_array(Sema *sema, Location location, Variable *variable);

/* Call after the input primitive, or the number of output vertices, has been set. */
void check_io_array_sizes(Sema *sema, Location location);

/* Call at each use of a built-in array, which has no declaration to do the same. */
void note_io_array_use(Sema *sema, Node *use);

/* The size that the stage gives such an array so far, or 0. */
int implicit_io_array_size(const Sema *sema, const Qualifier *qualifier);

/* Sizes or checks the dimension of a perviewNV output that counts the views. */
void size_view_dimension(Sema *sema, Location location, const Type *type, const Qualifier *qualifier,
                         bool is_member);

#endif
