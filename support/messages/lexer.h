/* Messages about characters, literals and reserved words (chapter 3). */
#ifndef SHEEN_SUPPORT_MESSAGES_LEXER_H
#define SHEEN_SUPPORT_MESSAGES_LEXER_H

#include "support/message.h"

MESSAGE(ERROR_UTF16, "'' : the text is in UTF-16; save it as UTF-8 ")
MESSAGE(ERROR_STRAY_CHARACTER, "'%c' : unexpected token ")
MESSAGE(ERROR_STRAY_BACKSLASH, "'\\' : illegal use of escape character ")
MESSAGE(ERROR_CHARACTER_LITERAL, "''' : character literals not supported ")
MESSAGE(ERROR_SCOPE_OPERATOR, "'::' : not supported ")
MESSAGE(ERROR_LOOKALIKE_CHARACTER, "'%.*s' : unexpected token: %s (U+%04X), which is not ASCII ")
MESSAGE(ERROR_NAME_TOO_LONG, "'' : name too long ")
MESSAGE(ERROR_RESERVED_WORD, "'%s' : Reserved word. ")
MESSAGE(WARNING_NONTEMPORAL_IGNORED,
        "'nontemporal' : Nontemporal without the Vulkan Memory Model is ignored ")

MESSAGE(ERROR_UNTERMINATED_COMMENT, "'comment' : End of input in comment ")
MESSAGE(WARNING_CONTINUATION_NOT_ALLOWED, "'line continuation' : not allowed in this version ")
MESSAGE(WARNING_COMMENT_CONTINUED,
        "'line continuation' : used at end of comment; the following line is still part of the comment ")
MESSAGE(WARNING_COMMENT_NOT_CONTINUED,
        "'line continuation' : used at end of comment, but this version does not provide line continuation ")

MESSAGE(ERROR_UNTERMINATED_STRING, "'string' : End of line in string ")
MESSAGE(ERROR_BAD_ESCAPE, "'string' : Invalid escape sequence ")
MESSAGE(ERROR_ESCAPE_WITHOUT_DIGITS, "'string' : Expected hex value in escape sequence ")

MESSAGE(ERROR_LITERAL_TOO_BIG, "'' : %s literal too big ")
MESSAGE(ERROR_LITERAL_TOO_LONG, "'' : %s literal too long ")
MESSAGE(ERROR_BAD_HEXADECIMAL_DIGIT, "'' : bad digit in hexadecimal literal ")
MESSAGE(ERROR_BAD_OCTAL_DIGIT, "'' : octal literal digit too large ")
MESSAGE(ERROR_BAD_EXPONENT, "'' : bad character in float exponent ")
MESSAGE(ERROR_FLOAT_WITHOUT_POINT, "'' : float literal needs a decimal point or exponent ")

#endif
