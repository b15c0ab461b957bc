/* Plainer words for the messages about expressions, and their notes, in the formats that explain. */
#ifndef SHEEN_SUPPORT_MESSAGES_EXPRESSION_NOTES_H
#define SHEEN_SUPPORT_MESSAGES_EXPRESSION_NOTES_H

#include "support/message.h"

/* Names. */
MESSAGE(NOTE_NOT_DECLARED, "'%s' is not declared")
MESSAGE(NOTE_DID_YOU_MEAN, "did you mean '%s'?")
MESSAGE(NOTE_DECLARED_HERE, "'%s' is declared here")
MESSAGE(NOTE_USED_TOO_EARLY, "'%s' is %s before it is declared")
MESSAGE(NOTE_FUNCTION_COMES_LATER, "'%s' is declared here; move it above the call, or put a prototype there")

/* Operators. */
MESSAGE(NOTE_NO_UNARY_OPERATOR, "'%s' does not apply to '%s'")
MESSAGE(NOTE_NO_BINARY_OPERATOR, "'%s' does not apply to '%s' and '%s'")
MESSAGE(NOTE_BRANCHES_DIFFER, "'?:' cannot choose between '%s' and '%s'")
MESSAGE(NOTE_CANNOT_ASSIGN, "cannot assign '%s' to '%s'")
MESSAGE(NOTE_CONVERT_EXPLICITLY, "there is no implicit conversion here; write '%s(...)'")
MESSAGE(NOTE_USE_FUNCTION, "for '%s', use the function '%s'")
MESSAGE(NOTE_STORAGE_ONLY, "without an extension for its arithmetic, '%s' can only be stored and converted")
MESSAGE(NOTE_WRONG_TYPE, "expected %s, but this is '%s'")
MESSAGE(NOTE_NOT_WRITABLE, "only a variable, or a part of one, can be written")
MESSAGE(NOTE_CANNOT_WRITE, "cannot write to '%s': %s")
MESSAGE(NOTE_CANNOT_WRITE_VALUE, "cannot write to this: %s")

/* Selectors. */
MESSAGE(NOTE_INDEX_RANGE, "index %lld is out of range: '%s' takes 0 to %d")
MESSAGE(NOTE_NO_MEMBER, "'%s' has no member '%s'")
MESSAGE(NOTE_NO_COMPONENT, "'%s' has no component '%c'")

/* Constructors and calls. */
MESSAGE(NOTE_COMPONENTS_GIVEN, "'%s' has %d components, but the arguments give %lld")
MESSAGE(NOTE_ARGUMENTS_GIVEN, "'%s' is made from %u arguments, not %u")
MESSAGE(NOTE_ARGUMENT_TYPE, "argument %u of '%s' is '%s', but must be '%s'")
MESSAGE(NOTE_CANNOT_CONSTRUCT_FROM, "'%s' cannot be made from '%s'")
MESSAGE(NOTE_NO_FUNCTION, "there is no function '%s'")
MESSAGE(NOTE_NO_OVERLOAD, "no overload of '%s' takes (%s)")
MESSAGE(NOTE_AMBIGUOUS_CALL, "more than one overload of '%s' could take (%s)")
MESSAGE(NOTE_CANDIDATE, "candidate: %s %s(%s)")
MESSAGE(NOTE_BUILTINS_HIDDEN,
        "this declaration hides the built-in overloads from calls that need a conversion")

#endif
