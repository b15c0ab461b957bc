/* The syntax of GLSL and ESSL, after chapter 9 of the GLSL 4.60 specification.
 *
 * Actions only name what was found; semantic/ checks it and builds the tree. Messages come in the
 * order of the reductions, so the shape of a rule decides whether its errors come before or after
 * those of the token that follows it. 
 *
 * In the reference's format a syntax error ends the parse; in the others, the rules with `error` take
 * it up again. Such a rule must not take a default reduction away from its state, which would change
 * the tokens that the reference's message expects. */

%require "3.8"
%define api.pure full
%define api.prefix {glsl_}
%define api.token.prefix {TOKEN_}
%define api.token.raw
%define api.location.type {Location}
%define api.value.type union
%define parse.error custom
%locations
%parse-param {Sema *sema}
%param {Parser *parser}
%expect 0

%code requires {
#include "ir/intrinsic.h"
#include "semantic/types/specifier.h"

typedef struct Parser Parser;
typedef struct Sema Sema;
}

%code {
#include "grammar/automaton.h"
#include "grammar/parser.h"
#include "semantic/statements/attributes.h"
#include "semantic/declarations/declarations.h"
#include "semantic/expressions/expressions.h"
#include "semantic/declarations/functions.h"
#include "semantic/declarations/intrinsics.h"
#include "semantic/layout/layout.h"
#include "semantic/names.h"
#include "semantic/statements/statements.h"
#include "semantic/subroutines.h"
#include "semantic/unit/unit.h"
#include "support/capacity.h"

/* Bison runs this at each reduction. A phrase is where its first token is. */
#define YYLLOC_DEFAULT(result, parts, count)                                         \
    do {                                                                             \
        (result) = YYRHSLOC(parts, (count) ? 1 : 0);                                 \
        if (UNLIKELY(parser->trace) && &(parts)[0] != yyerror_range)                   \
            trace_rule(parser, yyn, yyssp, result, yychar != TOKEN_GLSL_EMPTY);      \
    } while (0)

/* Bison copies a value at every reduction, so none is larger than a pointer. This boxes one that would be. */
#define KEEP(pointer, ...) (*((pointer) = arena_allocate_raw(sema->scratch, sizeof *(pointer))) = __VA_ARGS__)

/* Skips to where the parse can go on, or gives up. */
#define RESUME(where)                                                    \
    do {                                                                 \
        int token = yychar;                                              \
        if (!resume_parse(parser, where, &token, &yylval, &yylloc))      \
            YYABORT;                                                     \
        yychar = token;                                                  \
        yyerrok;                                                         \
    } while (0)

static void trace_rule(Parser *parser, int rule, const void *top_state, Location location, bool looked_ahead);

#define YYMAXDEPTH MOST_OPEN_PHRASES
#define YYMALLOC(size) arena_allocate_raw(sema->arena, size)
#define YYFREE(memory) ((void)(memory))
}

/* The same automaton runs faster as code: see automaton.h. A trace comes from Bison's tables, and so does
 * all of a build for size. */
%initial-action {
    yylsp[0] = @$;
    (void)yynerrs;
#ifndef __OPTIMIZE_SIZE__
    if (!parser->trace) {
#include "parser_code.inc"
    hand_over:
        HAND_OVER();
    }
#endif
}

/* A syntax error lists the tokens that it expected in this order, and by these names. */

%token <Name *> VOID "void"
%token <const TypeKeyword *> TYPE_KEYWORD     /* float, vec3, sampler2D...: see lexer/ */
%token <Name *> EXTENSION_QUALIFIER   /* rayPayloadEXT, perprimitiveEXT, nonprivate... */

%token LEFT_OP "<<" RIGHT_OP ">>" INC_OP "++" DEC_OP "--"
%token LE_OP "<=" GE_OP ">=" EQ_OP "==" NE_OP "!=" AND_OP "&&" OR_OP "||" XOR_OP "^^"
%token MUL_ASSIGN "*=" DIV_ASSIGN "/=" ADD_ASSIGN "+=" MOD_ASSIGN "%=" LEFT_ASSIGN "<<="
%token RIGHT_ASSIGN ">>=" AND_ASSIGN "&=" XOR_ASSIGN "^=" OR_ASSIGN "|=" SUB_ASSIGN "-="
%token <const Literal *> STRING_LITERAL
%token LEFT_PAREN "(" RIGHT_PAREN ")" LEFT_BRACKET "[" RIGHT_BRACKET "]" LEFT_BRACE "{" RIGHT_BRACE "}"
%token DOT "." COMMA "," COLON ":" EQUAL "=" SEMICOLON ";" BANG "!" DASH "-" TILDE "~" PLUS "+"
%token STAR "*" SLASH "/" PERCENT "%" LEFT_ANGLE "<" RIGHT_ANGLE ">" VERTICAL_BAR "|" CARET "^"
%token AMPERSAND "&" QUESTION "?"

%token <const Literal *> FLOATCONSTANT INTCONSTANT UINTCONSTANT BOOLCONSTANT DOUBLECONSTANT FLOAT16CONSTANT
%token <const Literal *> INT16CONSTANT UINT16CONSTANT INT64CONSTANT UINT64CONSTANT
%token <const Literal *> FLOATE2M1CONSTANT FLOATE2M3CONSTANT FLOATE3M2CONSTANT FLOATUE8M0CONSTANT FLOATMXINT8CONSTANT
%token <Name *> INLINE "inline" NOINLINE "noinline" IDENTIFIER TYPE_NAME

%token <Name *> CONST "const" IN "in" OUT "out" INOUT "inout" ATTRIBUTE "attribute" VARYING "varying"
%token <Name *> UNIFORM "uniform" BUFFER "buffer" SHARED "shared"
%token <Name *> CENTROID "centroid" PATCH "patch" SAMPLE "sample"
%token <Name *> SMOOTH "smooth" FLAT "flat" NOPERSPECTIVE "noperspective"
%token <Name *> COHERENT "coherent" VOLATILE "volatile" RESTRICT "restrict"
%token <Name *> READONLY "readonly" WRITEONLY "writeonly"
%token <Name *> HIGH_PRECISION "highp" MEDIUM_PRECISION "mediump" LOW_PRECISION "lowp"
%token <Name *> INVARIANT "invariant" PRECISE "precise" NONUNIFORM "nonuniformEXT"
%token PRECISION "precision" LAYOUT "layout" SUBROUTINE "subroutine" STRUCT "struct"
%token BREAK "break" CONTINUE "continue" DO "do" ELSE "else" FOR "for" IF "if" DISCARD "discard"
%token RETURN "return" SWITCH "switch" CASE "case" DEFAULT "default" WHILE "while"
%token DEMOTE "demote" TERMINATE_INVOCATION "terminateInvocation"
%token TERMINATE_RAY "terminateRayEXT" IGNORE_INTERSECTION "ignoreIntersectionEXT"
%token SPIRV_INSTRUCTION "spirv_instruction" SPIRV_TYPE "spirv_type"
%token SPIRV_EXECUTION_MODE "spirv_execution_mode" SPIRV_EXECUTION_MODE_ID "spirv_execution_mode_id"
%token SPIRV_DECORATE "spirv_decorate" SPIRV_DECORATE_ID "spirv_decorate_id"
%token SPIRV_DECORATE_STRING "spirv_decorate_string" SPIRV_STORAGE_CLASS "spirv_storage_class"

/* The binary operators, from the loosest to the tightest (section 5.1). */
%left "||"
%left "^^"
%left "&&"
%left "|"
%left "^"
%left "&"
%left "==" "!="
%left "<" ">" "<=" ">="
%left "<<" ">>"
%left "+" "-"
%left "*" "/" "%"

/* An `else` belongs to the nearest `if` (section 6.2). */
%precedence WITHOUT_ELSE
%precedence "else"

%type <const Literal *> literal spirv_literal
%type <Operator> unary_operator assignment_operator jump_keyword
%type <Name *> declared_name qualifier_keyword storage_keyword interpolation_keyword memory_keyword precision_keyword
%type <Node *> postfix_expression integer_expression unary_expression
%type <Node *> binary_expression selection_expression conditional_expression assignment_expression expression constant_expression
%type <Node *> declaration initializer initializer_list function_definition
%type <Node *> statement statement_no_new_scope simple_statement substatement statement_list
%type <Node *> compound_statement compound_statement_no_new_scope expression_statement
%type <Node *> selection_statement switch_statement switch_statement_list case_label
%type <Node *> iteration_statement for_init_statement condition optional_condition optional_expression
%type <Node *> parenthesized broken_header jump_statement external_declaration
%type <struct PendingCall *> function_identifier call_header call_without_arguments call_with_arguments
%type <Function *> function_prototype function_declarator function_header function_header_with_parameters
%type <Variable *> parameter_declaration
%type <Declaration *> init_declarator_list single_declaration
%type <Declarator *> declarator
%type <Names *> identifier_list type_name_list
%type <Block *> block_structure
%type <MemberList *> struct_declaration_list struct_declaration struct_declarator_list
%type <ArraySizes *> array_specifier
%type <TypeArguments *> type_arguments type_argument_list
%type <Specifier *> fully_specified_type type_specifier type_specifier_nonarray struct_specifier
%type <Specifier *> type_qualifier single_type_qualifier precision_qualifier nonuniform_qualifier
%type <Specifier *> layout_qualifier_id_list layout_qualifier_id
%type <Specifier *> spirv_type_specifier spirv_qualifier
%type <struct Attributes *> attributes attribute_list single_attribute
%type <struct IntrinsicDraft *> spirv_instruction spirv_numbered spirv_requirements
%type <struct IntrinsicDraft *> spirv_requirement spirv_instruction_id spirv_extensions spirv_capabilities
%type <struct IntrinsicDraft *> spirv_with_literals spirv_with_strings spirv_with_expressions spirv_type_operands
%type <struct IntrinsicDraft *> spirv_with_any_literals spirv_with_ids

%start translation_unit

%%

/* Expressions (chapter 5). */

literal
    : FLOATCONSTANT | INTCONSTANT | UINTCONSTANT | BOOLCONSTANT | DOUBLECONSTANT | FLOAT16CONSTANT
    | INT16CONSTANT | UINT16CONSTANT | INT64CONSTANT | UINT64CONSTANT | STRING_LITERAL
    | FLOATE2M1CONSTANT | FLOATE2M3CONSTANT | FLOATE3M2CONSTANT | FLOATUE8M0CONSTANT | FLOATMXINT8CONSTANT
    ;

/* The first three are the specification's primary_expression. */
postfix_expression
    : IDENTIFIER                    { $$ = sema_name(sema, @1, $1); }
    | literal                       { $$ = sema_literal(sema, @1, $1); }
    | "(" expression ")"            { $$ = sema_parenthesized(sema, $2); }
    | postfix_expression "[" integer_expression "]"   { $$ = sema_index(sema, @2, $1, $3); }
    | postfix_expression "." IDENTIFIER               { $$ = sema_field(sema, @3, $1, $3); }
    | postfix_expression "++"       { $$ = sema_unary(sema, @2, OP_POST_INCREMENT, $1); }
    | postfix_expression "--"       { $$ = sema_unary(sema, @2, OP_POST_DECREMENT, $1); }
    | call_without_arguments ")"    { $$ = sema_call(sema, @2, $1); }
    | call_with_arguments ")"       { $$ = sema_call(sema, @2, $1); }
    ;

integer_expression
    : expression    { $$ = sema_integer_expression(sema, $1); }
    ;

call_without_arguments
    : call_header
    | call_header "void"
    ;

call_with_arguments
    : call_header assignment_expression               { $$ = sema_argument(sema, $1, NO_LOCATION, $2); }
    | call_with_arguments "," assignment_expression   { $$ = sema_argument(sema, $1, @2, $3); }
    ;

call_header
    : function_identifier "("
    ;

function_identifier
    : type_specifier          { $$ = sema_call_of_type(sema, $1); }
    | postfix_expression      { $$ = sema_call_of_expression(sema, $1); }
    | nonuniform_qualifier    { $$ = sema_call_of_nonuniform(sema, $1); }
    ;

unary_expression
    : postfix_expression                { $$ = sema_operand(sema, $1); }
    | unary_operator unary_expression   { $$ = sema_unary(sema, @1, $1, $2); }
    | "(" type_specifier_nonarray ")" unary_expression   { $$ = sema_cast(sema, @1, $2, $4); }
    ;

unary_operator
    : "++"  { $$ = OP_PRE_INCREMENT; }
    | "--"  { $$ = OP_PRE_DECREMENT; }
    | "+"   { $$ = OP_NONE; }
    | "-"   { $$ = OP_NEGATE; }
    | "!"   { $$ = OP_LOGICAL_NOT; }
    | "~"   { $$ = sema_operator(sema, @1, OP_BITWISE_NOT); }
    ;

/* The specification has a rule for each level of precedence. One rule and the table above read the same
 * language, and spare every operand ten reductions. */
binary_expression
    : unary_expression
    | binary_expression "*"  binary_expression  { $$ = sema_binary(sema, @2, OP_MULTIPLY, $1, $3); }
    | binary_expression "/"  binary_expression  { $$ = sema_binary(sema, @2, OP_DIVIDE, $1, $3); }
    | binary_expression "%"  binary_expression  { $$ = sema_binary(sema, @2, OP_REMAINDER, $1, $3); }
    | binary_expression "+"  binary_expression  { $$ = sema_binary(sema, @2, OP_ADD, $1, $3); }
    | binary_expression "-"  binary_expression  { $$ = sema_binary(sema, @2, OP_SUBTRACT, $1, $3); }
    | binary_expression "<<" binary_expression  { $$ = sema_binary(sema, @2, OP_SHIFT_LEFT, $1, $3); }
    | binary_expression ">>" binary_expression  { $$ = sema_binary(sema, @2, OP_SHIFT_RIGHT, $1, $3); }
    | binary_expression "<"  binary_expression  { $$ = sema_binary(sema, @2, OP_COMPARE_LESS, $1, $3); }
    | binary_expression ">"  binary_expression  { $$ = sema_binary(sema, @2, OP_COMPARE_GREATER, $1, $3); }
    | binary_expression "<=" binary_expression  { $$ = sema_binary(sema, @2, OP_COMPARE_LESS_EQUAL, $1, $3); }
    | binary_expression ">=" binary_expression  { $$ = sema_binary(sema, @2, OP_COMPARE_GREATER_EQUAL, $1, $3); }
    | binary_expression "==" binary_expression  { $$ = sema_binary(sema, @2, OP_COMPARE_EQUAL, $1, $3); }
    | binary_expression "!=" binary_expression  { $$ = sema_binary(sema, @2, OP_COMPARE_NOT_EQUAL, $1, $3); }
    | binary_expression "&"  binary_expression  { $$ = sema_binary(sema, @2, OP_BITWISE_AND, $1, $3); }
    | binary_expression "^"  binary_expression  { $$ = sema_binary(sema, @2, OP_BITWISE_XOR, $1, $3); }
    | binary_expression "|"  binary_expression  { $$ = sema_binary(sema, @2, OP_BITWISE_OR, $1, $3); }
    | binary_expression "&&" binary_expression  { $$ = sema_binary(sema, @2, OP_LOGICAL_AND, $1, $3); }
    | binary_expression "^^" binary_expression  { $$ = sema_binary(sema, @2, OP_LOGICAL_XOR, $1, $3); }
    | binary_expression "||" binary_expression  { $$ = sema_binary(sema, @2, OP_LOGICAL_OR, $1, $3); }
    ;

conditional_expression
    : binary_expression
    | selection_expression
    ;

selection_expression
    : binary_expression[condition] "?"[question] { sema->control_flow_depth++; }
      expression[if_true] ":"[colon] assignment_expression[if_false]
        { sema->control_flow_depth--;
          $$ = sema_conditional(sema, @question, $condition, $if_true, @colon, $if_false); }
    ;

assignment_expression
    : binary_expression
    | selection_expression
    | unary_expression assignment_operator assignment_expression { $$ = sema_assignment(sema, @2, $2, $1, $3); }
    ;

assignment_operator
    : "="   { $$ = OP_ASSIGN; }
    | "*="  { $$ = OP_MULTIPLY_ASSIGN; }
    | "/="  { $$ = OP_DIVIDE_ASSIGN; }
    | "+="  { $$ = OP_ADD_ASSIGN; }
    | "-="  { $$ = OP_SUBTRACT_ASSIGN; }
    | "%="  { $$ = sema_operator(sema, @1, OP_REMAINDER_ASSIGN); }
    | "<<=" { $$ = sema_operator(sema, @1, OP_SHIFT_LEFT_ASSIGN); }
    | ">>=" { $$ = sema_operator(sema, @1, OP_SHIFT_RIGHT_ASSIGN); }
    | "&="  { $$ = sema_operator(sema, @1, OP_BITWISE_AND_ASSIGN); }
    | "^="  { $$ = sema_operator(sema, @1, OP_BITWISE_XOR_ASSIGN); }
    | "|="  { $$ = sema_operator(sema, @1, OP_BITWISE_OR_ASSIGN); }
    ;

expression
    : assignment_expression
    | expression "," assignment_expression  { $$ = sema_comma(sema, @2, $1, $3); }
    ;

constant_expression
    : conditional_expression    { $$ = sema_constant_expression(sema, $1); }
    ;

/* Declarations (chapter 4). A declaration's value is its initialisers, if it has any. */

declaration
    : init_declarator_list end              { $$ = $1->initializers; }
    | function_prototype ";"                { $$ = NULL; sema_function_prototype(sema, $1); }
    | block_structure end                   { $$ = sema_declare_block(sema, $1, NO_LOCATION, (Declarator){0}); }
    | block_structure IDENTIFIER end        { $$ = sema_declare_block(sema, $1, @2, (Declarator){$2}); }
    | block_structure IDENTIFIER array_specifier end
        { $$ = sema_declare_block(sema, $1, @2, (Declarator){$2, $3}); }
    | type_qualifier ";"                    { $$ = NULL; sema_declare_qualifiers(sema, $1); }
    | type_qualifier identifier_list ";"    { $$ = NULL; sema_requalify(sema, $1, $2); }
    | "precision" precision_qualifier type_specifier end
        { $$ = NULL; sema_default_precision(sema, @1, $2, $3); }
    | "spirv_instruction" "(" spirv_instruction ")" function_prototype ";"
        { $$ = NULL; sema_spirv_instruction(sema, $3, $5); }
    | spirv_execution_mode ";"
        { $$ = NULL; sema_spirv_execution_mode_end(sema, @2); }
    ;

end
    : ";"
    | error     { RESUME(AFTER_TERMINATOR); }
    ;

identifier_list
    : IDENTIFIER                        { $$ = NEW(sema->arena, Names); VECTOR_PUSH(sema->arena, *$$, $1); }
    | identifier_list "," IDENTIFIER    { $$ = $1; VECTOR_PUSH(sema->arena, *$$, $3); }
    ;

init_declarator_list
    : single_declaration
    | init_declarator_list "," declarator
        { $$ = sema_declare(sema, $1, @3, *$3, NO_LOCATION, NULL); }
    | init_declarator_list "," declarator "=" initializer
        { $$ = sema_declare(sema, $1, @3, *$3, @4, $5); }
    ;

single_declaration
    : fully_specified_type
        { $$ = sema_declare_nothing(sema, @1, $1); }
    | fully_specified_type declarator
        { $$ = sema_declare(sema, sema_declaration(sema, $1), @2, *$2, NO_LOCATION, NULL); }
    | fully_specified_type declarator "=" initializer
        { $$ = sema_declare(sema, sema_declaration(sema, $1), @2, *$2, @3, $4); }
    ;

declarator
    : declared_name                 { KEEP($$, (Declarator){$1, NULL}); }
    | declared_name array_specifier { KEEP($$, (Declarator){$1, $2}); }
    ;

/* A declaration may hide a type (section 4.2). */
declared_name
    : IDENTIFIER | TYPE_NAME
    ;

initializer
    : assignment_expression
    | "{" initializer_list "}"      { $$ = sema_braced_initializer(sema, @1, $2); }
    | "{" initializer_list "," "}"  { $$ = sema_braced_initializer(sema, @1, $2); }
    | "{" "}"                       { $$ = sema_braced_initializer(sema, @1, NULL); }
    ;

initializer_list
    : initializer                       { $$ = sema_initializer_list(sema, NULL, $1); }
    | initializer_list "," initializer  { $$ = sema_initializer_list(sema, $1, $3); }
    ;

/* Types (section 4.1). */

fully_specified_type
    : type_specifier                    { $$ = sema_fully_specified_type(sema, NULL, $1); }
    | type_qualifier type_specifier     { $$ = sema_fully_specified_type(sema, $1, $2); }
    ;

type_specifier
    : type_specifier_nonarray type_arguments                    { $$ = sema_type_specifier(sema, $1, $2, NULL); }
    | type_specifier_nonarray type_arguments array_specifier    { $$ = sema_type_specifier(sema, $1, $2, $3); }
    ;

type_specifier_nonarray
    : TYPE_KEYWORD  { $$ = sema_type_keyword(sema, @1, *$1); }
    | "void"        { $$ = sema_type_keyword(sema, @1, (TypeKeyword){$1, {BASIC_VOID, 1}}); }
    | TYPE_NAME     { $$ = sema_type_name(sema, @1, $1); }
    | struct_specifier
    | spirv_type_specifier
    ;

array_specifier
    : "[" "]"                                           { $$ = sema_array_size(sema, NULL, @1, NULL); }
    | "[" conditional_expression "]"                    { $$ = sema_array_size(sema, NULL, @1, $2); }
    | array_specifier "[" "]"                           { $$ = sema_array_size(sema, $1, @2, NULL); }
    | array_specifier "[" conditional_expression "]"    { $$ = sema_array_size(sema, $1, @2, $3); }
    ;

/* GL_KHR_cooperative_matrix and its relatives. */
type_arguments
    : %empty                        { $$ = NULL; }
    | "<" type_argument_list ">"    { $$ = $2; }
    ;

type_argument_list
    : type_specifier                            { $$ = sema_type_argument_type(sema, $1); }
    | unary_expression                          { $$ = sema_type_argument_value(sema, NULL, $1); }
    | type_argument_list "," unary_expression   { $$ = sema_type_argument_value(sema, $1, $3); }
    ;

/* Structs (section 4.1.8) and blocks (section 4.3.9). */

struct_specifier
    : "struct" IDENTIFIER[name] "{" { sema_struct_begin(sema, @1); } struct_declaration_list[members] "}"
        { $$ = sema_struct(sema, @1, @name, $name, $members); }
    | "struct" "{" { sema_struct_begin(sema, @1); } struct_declaration_list[members] "}"
        { $$ = sema_struct(sema, @1, @1, NULL, $members); }
    ;

block_structure
    : type_qualifier IDENTIFIER[name] "{" { sema_block_begin(sema, $1); } struct_declaration_list[members] "}"
        { $$ = sema_block(sema, $1, @name, $name, $members); }
    ;

struct_declaration_list
    : struct_declaration                            { $$ = sema_join_members(sema, NULL, $1); }
    | struct_declaration_list struct_declaration    { $$ = sema_join_members(sema, $1, $2); }
    ;

struct_declaration
    : type_specifier struct_declarator_list end                 { $$ = sema_members(sema, NULL, $1, $2); }
    | type_qualifier type_specifier struct_declarator_list end  { $$ = sema_members(sema, $1, $2, $3); }
    | error     { RESUME(AFTER_MEMBER); $$ = stand_in_member(sema, @1); }
    /* GL_EXT_structured_descriptor_heap */
    | type_qualifier "{" { sema_inline_block_begin(sema, $1); } struct_declaration_list[members] "}"
      struct_declarator_list[names] ";"
        { $$ = sema_inline_block(sema, $1, $members, $names); }
    ;

struct_declarator_list
    : declarator                                { $$ = sema_member_declarator(sema, NULL, @1, *$1); }
    | struct_declarator_list "," declarator     { $$ = sema_member_declarator(sema, $1, @3, *$3); }
    ;

/* Qualifiers (sections 4.3 to 4.10). */

type_qualifier
    : single_type_qualifier
    | type_qualifier single_type_qualifier  { $$ = sema_merge_qualifiers(sema, $1, $2); }
    ;

single_type_qualifier
    : qualifier_keyword                             { $$ = sema_qualifier(sema, @1, $1); }
    | "layout" "(" layout_qualifier_id_list ")"     { $$ = $3; }
    | "subroutine"                                  { $$ = sema_subroutine_qualifier(sema, @1, NULL); }
    | "subroutine" "(" type_name_list ")"           { $$ = sema_subroutine_qualifier(sema, @1, $3); }
    | precision_qualifier                           { $$ = sema_precision_qualifier(sema, $1); }
    | nonuniform_qualifier
    | spirv_qualifier
    ;

type_name_list
    : declared_name                      { $$ = NEW(sema->arena, Names); VECTOR_PUSH(sema->arena, *$$, $1); }
    | type_name_list "," declared_name   { $$ = $1; VECTOR_PUSH(sema->arena, *$$, $3); }
    ;

qualifier_keyword
    : storage_keyword | interpolation_keyword | memory_keyword | "invariant" | "precise" | EXTENSION_QUALIFIER
    ;

storage_keyword
    : "const" | "in" | "out" | "inout" | "attribute" | "varying" | "uniform" | "buffer" | "shared"
    | "centroid" | "patch" | "sample"
    ;

interpolation_keyword
    : "smooth" | "flat" | "noperspective"
    ;

memory_keyword
    : "coherent" | "volatile" | "restrict" | "readonly" | "writeonly"
    ;

precision_keyword
    : "highp" | "mediump" | "lowp"
    ;

precision_qualifier
    : precision_keyword     { $$ = sema_qualifier(sema, @1, $1); }
    ;

nonuniform_qualifier
    : "nonuniformEXT"       { $$ = sema_qualifier(sema, @1, $1); }
    ;

layout_qualifier_id_list
    : layout_qualifier_id
    | layout_qualifier_id_list "," layout_qualifier_id  { $$ = sema_merge_layouts(sema, $1, $3); }
    ;

/* A value need not be constant here: a heap's offset may be a variable. */
layout_qualifier_id
    : IDENTIFIER                            { $$ = sema_layout_id(sema, @1, $1, NULL); }
    | IDENTIFIER "=" conditional_expression { $$ = sema_layout_id(sema, @1, $1, $3); }
    | "shared"                              { $$ = sema_layout_id(sema, @1, $1, NULL); }
    ;

/* Functions (section 6.1). */

function_prototype
    : function_declarator ")"                       { $$ = sema_function_signature(sema, @2, $1); }
    | function_declarator ")" attributes
        { $$ = sema_function_attributes(sema, sema_function_signature(sema, @2, $1), $3); }
    | attributes function_declarator ")"
        { $$ = sema_function_attributes(sema, sema_function_signature(sema, @3, $2), $1); }
    | attributes function_declarator ")" attributes
        { $$ = sema_function_attributes(sema, sema_function_signature(sema, @3, $2),
                                        sema_join_attributes(sema, $1, $4)); }
    ;

function_declarator
    : function_header
    | function_header_with_parameters
    ;

function_header
    : fully_specified_type IDENTIFIER "("   { $$ = sema_function_header(sema, $1, @2, $2); }
    ;

function_header_with_parameters
    : function_header parameter_declaration
        { $$ = sema_add_parameter(sema, $1, NO_LOCATION, $2); }
    | function_header_with_parameters "," parameter_declaration
        { $$ = sema_add_parameter(sema, $1, @2, $3); }
    | function_header_with_parameters "," "." "." "."
        { $$ = $1; sema_variadic_parameter(sema, @3); }
    ;

parameter_declaration
    : type_qualifier type_specifier declarator  { $$ = sema_parameter(sema, $1, $2, @3, *$3); }
    | type_qualifier type_specifier             { $$ = sema_parameter(sema, $1, $2, @2, (Declarator){0}); }
    | type_specifier declarator                 { $$ = sema_parameter(sema, NULL, $1, @2, *$2); }
    | type_specifier                            { $$ = sema_parameter(sema, NULL, $1, @1, (Declarator){0}); }
    | type_qualifier type_specifier declarator default_argument { $$ = sema_parameter(sema, $1, $2, @3, *$3); }
    | type_specifier declarator default_argument                { $$ = sema_parameter(sema, NULL, $1, @2, *$2); }
    ;

/* This and `...` are known only so that they can be refused by name. */
default_argument
    : "=" initializer   { sema_default_argument(sema, @1); }
    ;

function_definition
    : function_prototype <Node *>{ $$ = sema_function_begin(sema, $1); }[head]
      compound_statement_no_new_scope[body]
        { $$ = sema_function_end(sema, $head, $body); }
    ;

/* Statements (chapter 6). One that does nothing has no node. */

statement
    : compound_statement
    | simple_statement
    ;

statement_no_new_scope
    : compound_statement_no_new_scope
    | simple_statement
    ;

simple_statement
    : declaration
    | expression_statement
    | case_label
    | jump_statement
    | selection_statement
    | switch_statement
    | iteration_statement
    | attributes selection_statement    { $$ = sema_selection_attributes(sema, $2, $1); }
    | attributes switch_statement       { $$ = sema_selection_attributes(sema, $2, $1); }
    | attributes iteration_statement    { $$ = sema_loop_attributes(sema, $2, $1); }
    ;

compound_statement
    : "{" "}"
        { $$ = NULL; }
    | "{" { sema_nest(sema); } open_scoped_list statement_list[body] { sema_unnest(sema); } "}"[brace]
        { $$ = sema_compound($body, @brace); close_list(parser); }
    ;

compound_statement_no_new_scope
    : "{" "}"                           { $$ = NULL; }
    | "{" open_list statement_list "}"  { $$ = sema_body($3, @4); close_list(parser); }
    ;

/* Where to return to after a syntax error. */
open_list:          %empty { open_list(parser, false); } ;
open_scoped_list:   %empty { open_list(parser, true); } ;

statement_list
    : statement                 { $$ = sema_first_statement(sema, $1); }
    | statement_list statement  { $$ = sema_statement(sema, $1, $2); }
    | error                     { RESUME(AFTER_STATEMENT); $$ = NULL; }
    | statement_list error      { RESUME(AFTER_STATEMENT); $$ = $1; }
    ;

expression_statement
    : ";"               { $$ = NULL; }
    | expression end
    ;

selection_statement
    : "if" parenthesized substatement %prec WITHOUT_ELSE    { $$ = sema_if(sema, @1, $2, $3, NULL); }
    | "if" parenthesized substatement "else" substatement   { $$ = sema_if(sema, @1, $2, $3, $5); }
    ;

parenthesized
    : "(" expression ")"    { $$ = $2; }
    | "(" broken_header     { $$ = $2; }
    ;

broken_header
    : error     { RESUME(AFTER_HEADER); $$ = int_node(sema->arena, @1, 0); }
    ;

/* A branch of an `if` is a scope, with or without braces. */
substatement
    : { sema->control_flow_depth++; } compound_statement[body]  { $$ = $body; sema->control_flow_depth--; }
    | { sema_branch_begin(sema); } simple_statement[body]       { $$ = $body; sema_branch_end(sema); }
    ;

switch_statement
    : "switch" parenthesized { sema_switch_begin(sema); } "{" open_scoped_list switch_statement_list[last] "}"
        { close_list(parser); $$ = sema_switch_end(sema, @1, $parenthesized, $last); }
    ;

switch_statement_list
    : %empty    { $$ = NULL; }
    | statement_list
    ;

case_label
    : "case" expression ":"     { $$ = sema_label(sema, @1, $2); }
    | "default" ":"             { $$ = sema_label(sema, @1, NULL); }
    ;

iteration_statement
    : while_header condition ")" statement_no_new_scope[body]
        { $$ = sema_while_end(sema, @1, $condition, $body); }
    | "do" { sema_loop_begin(sema); } statement[body] "while"[at] { sema_do_test(sema); } parenthesized end
        { $$ = sema_do_end(sema, @1, $body, @at, $parenthesized, @end); }
    | for_header for_init_statement[start] optional_condition[test] ";" optional_expression[step] ")"
      statement_no_new_scope[body]
        { $$ = sema_for_end(sema, @1, $start, $test, $step, $body); }
    | while_header broken_header statement_no_new_scope     { $$ = sema_while_end(sema, @1, $2, $3); }
    | for_header broken_header statement_no_new_scope       { $$ = sema_while_end(sema, @1, $2, $3); }
    ;

while_header
    : "while" "("   { sema_while_begin(sema, @1); }
    ;

for_header
    : "for" "("     { sema_loop_begin(sema); }
    ;

for_init_statement
    : expression_statement
    | declaration
    ;

condition
    : expression
        { $$ = sema_condition(sema, $1); }
    | fully_specified_type IDENTIFIER "=" initializer
        { $$ = sema_declare_condition(sema, $1, @2, $2, $4); }
    ;

optional_condition
    : %empty    { $$ = NULL; }
    | condition
    ;

optional_expression
    : %empty    { $$ = NULL; }
    | expression
    ;

jump_statement
    : jump_keyword end          { $$ = sema_jump(sema, @1, $1); }
    | "return" ";"              { $$ = sema_return(sema, @1, NULL); }
    | "return" expression end   { $$ = sema_return(sema, @1, $2); }
    ;

jump_keyword
    : "continue"                { $$ = OP_CONTINUE; }
    | "break"                   { $$ = OP_BREAK; }
    | "discard"                 { $$ = OP_DISCARD; }
    | "demote"                  { $$ = OP_DEMOTE; }
    | "terminateInvocation"     { $$ = OP_TERMINATE_INVOCATION; }
    | "terminateRayEXT"         { $$ = OP_TERMINATE_RAY; }
    | "ignoreIntersectionEXT"   { $$ = OP_IGNORE_INTERSECTION; }
    ;

/* A shader. */

translation_unit
    : external_declaration                      { sema_external_declaration(sema, $1); }
    | translation_unit external_declaration     { sema_external_declaration(sema, $2); }
    ;

external_declaration
    : function_definition
    | declaration
    | ";"       { $$ = NULL; sema_extraneous_semicolon(sema, @1); }
    | error     { $$ = NULL; RESUME(AFTER_STATEMENT); }
    ;

/* GL_EXT_control_flow_attributes and its successors. */

attributes
    : "[" "[" attribute_list "]" "]"    { $$ = $3; }
    ;

attribute_list
    : single_attribute
    | attribute_list "," single_attribute   { $$ = sema_join_attributes(sema, $1, $3); }
    ;

single_attribute
    : IDENTIFIER                                { $$ = sema_attribute(sema, $1, NULL); }
    | "inline"                                  { $$ = sema_attribute(sema, $1, NULL); }
    | "noinline"                                { $$ = sema_attribute(sema, $1, NULL); }
    | IDENTIFIER "(" constant_expression ")"    { $$ = sema_attribute(sema, $1, $3); }
    ;

/* GL_EXT_spirv_intrinsics. */

spirv_qualifier
    : "spirv_storage_class" "(" spirv_numbered ")"              { $$ = sema_spirv_storage_class(sema, @1, $3); }
    | "spirv_decorate" "(" spirv_with_literals ")"
        { $$ = sema_spirv_decoration(sema, @1, INTRINSIC_DECORATE, $3); }
    | "spirv_decorate_id" "(" spirv_with_ids ")"
        { $$ = sema_spirv_decoration(sema, @1, INTRINSIC_DECORATE_ID, $3); }
    | "spirv_decorate_string" "(" spirv_with_strings ")"
        { $$ = sema_spirv_decoration(sema, @1, INTRINSIC_DECORATE_STRING, $3); }
    ;

spirv_execution_mode
    : "spirv_execution_mode" "(" spirv_with_any_literals ")"
        { sema_spirv_execution_mode(sema, INTRINSIC_EXECUTION_MODE, $3); }
    | "spirv_execution_mode_id" "(" spirv_with_expressions ")"
        { sema_spirv_execution_mode(sema, INTRINSIC_EXECUTION_MODE_ID, $3); }
    ;

spirv_type_specifier
    : "spirv_type" "(" spirv_instruction ")"    { $$ = sema_spirv_type(sema, @1, $3); }
    | "spirv_type" "(" spirv_type_operands ")"  { $$ = sema_spirv_type(sema, @1, $3); }
    ;

spirv_type_operands
    : spirv_instruction "," constant_expression         { $$ = sema_spirv_type_operand(sema, $1, $3, NULL); }
    | spirv_instruction "," type_specifier_nonarray     { $$ = sema_spirv_type_operand(sema, $1, NULL, $3); }
    | spirv_type_operands "," constant_expression       { $$ = sema_spirv_type_operand(sema, $1, $3, NULL); }
    | spirv_type_operands "," type_specifier_nonarray   { $$ = sema_spirv_type_operand(sema, $1, NULL, $3); }
    ;

spirv_instruction
    : spirv_instruction_id
    | spirv_requirements "," spirv_instruction_id   { $$ = sema_spirv_merge(sema, @2, $1, $3); }
    | spirv_instruction "," spirv_instruction_id    { $$ = sema_spirv_merge(sema, @2, $1, $3); }
    ;

spirv_instruction_id
    : IDENTIFIER "=" STRING_LITERAL     { $$ = sema_spirv_instruction_id(sema, @2, $1, *$3); }
    | IDENTIFIER "=" INTCONSTANT        { $$ = sema_spirv_instruction_id(sema, @2, $1, *$3); }
    ;

spirv_with_literals
    : spirv_numbered
    | spirv_with_literals "," spirv_literal { $$ = sema_spirv_operand(sema, $1, sema_literal(sema, @3, $3)); }
    ;

spirv_with_any_literals
    : spirv_numbered
    | spirv_with_any_literals "," spirv_literal  { $$ = sema_spirv_operand(sema, $1, sema_literal(sema, @3, $3)); }
    | spirv_with_any_literals "," STRING_LITERAL { $$ = sema_spirv_operand(sema, $1, sema_literal(sema, @3, $3)); }
    ;

spirv_with_strings
    : spirv_numbered "," STRING_LITERAL     { $$ = sema_spirv_operand(sema, $1, sema_literal(sema, @3, $3)); }
    | spirv_with_strings "," STRING_LITERAL { $$ = sema_spirv_operand(sema, $1, sema_literal(sema, @3, $3)); }
    ;

spirv_with_expressions
    : spirv_numbered "," constant_expression            { $$ = sema_spirv_operand(sema, $1, $3); }
    | spirv_with_expressions "," constant_expression    { $$ = sema_spirv_operand(sema, $1, $3); }
    ;

spirv_with_ids
    : spirv_numbered "," conditional_expression     { $$ = sema_spirv_id_operand(sema, $1, $3); }
    | spirv_with_ids "," conditional_expression     { $$ = sema_spirv_id_operand(sema, $1, $3); }
    ;

spirv_literal
    : FLOATCONSTANT | INTCONSTANT | UINTCONSTANT | BOOLCONSTANT
    ;

spirv_numbered
    : INTCONSTANT                           { $$ = sema_spirv_number(sema, NULL, *$1); }
    | spirv_requirements "," INTCONSTANT    { $$ = sema_spirv_number(sema, $1, *$3); }
    ;

spirv_requirements
    : spirv_requirement
    | spirv_requirements "," spirv_requirement  { $$ = sema_spirv_merge(sema, @2, $1, $3); }
    ;

spirv_requirement
    : IDENTIFIER "=" "[" spirv_extensions "]"   { $$ = sema_spirv_requirement(sema, @2, $1, $4); }
    | IDENTIFIER "=" "[" spirv_capabilities "]" { $$ = sema_spirv_requirement(sema, @2, $1, $4); }
    ;

spirv_extensions
    : STRING_LITERAL                        { $$ = sema_spirv_required(sema, NULL, *$1); }
    | spirv_extensions "," STRING_LITERAL   { $$ = sema_spirv_required(sema, $1, *$3); }
    ;

spirv_capabilities
    : INTCONSTANT                           { $$ = sema_spirv_required(sema, NULL, *$1); }
    | spirv_capabilities "," INTCONSTANT    { $$ = sema_spirv_required(sema, $1, *$3); }
    ;

%%

/* Bison's tables are only to be had in this file. */

static int yyreport_syntax_error(const yypcontext_t *context, Sema *sema, Parser *parser)
{
    yysymbol_kind_t kinds[YYNTOKENS];
    int expected[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, kinds, YYNTOKENS);
    for (int i = 0; i < count; i++)
        expected[i] = kinds[i];
    report_syntax_error(sema, parser, yypcontext_token(context), expected, count);
    return 0;
}

static void trace_rule(Parser *parser, int rule, const void *top_state, Location location, bool looked_ahead)
{
    const yy_state_t *states = (const yy_state_t *)top_state - yyr2[rule] + 1;
    const char *parts[UINT8_MAX];
    for (int i = 0; i < yyr2[rule]; i++)
        parts[i] = yysymbol_name(YY_ACCESSING_SYMBOL(states[i]));
    /* Bison's reports count rules from one less than its tables do. */
    Reduction reduction = {rule - 1, yysymbol_name(yyr1[rule]), parts, yyr2[rule], location};
    trace_reduction(parser, reduction, looked_ahead);
}
