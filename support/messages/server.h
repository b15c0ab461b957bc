/* What the language server says. */
#ifndef SHEEN_SUPPORT_MESSAGES_SERVER_H
#define SHEEN_SUPPORT_MESSAGES_SERVER_H

#include "support/message.h"

/* The protocol. */
MESSAGE(ERROR_NO_CONTENT_LENGTH, "a message has no valid Content-Length")
MESSAGE(ERROR_NOT_JSON, "a message is not JSON: %s")
MESSAGE(ERROR_NOT_A_REQUEST, "a message is not a request or a notification of JSON-RPC 2.0")
MESSAGE(ERROR_UNKNOWN_METHOD, "there is no method '%s'")
MESSAGE(ERROR_BAD_PARAMETER, "the parameter '%s' is missing, or is not of the type '%s'")
MESSAGE(ERROR_NOT_INITIALIZED, "the first request must be 'initialize'")
MESSAGE(ERROR_INITIALIZED_TWICE, "'initialize' may be sent only once")
MESSAGE(ERROR_AFTER_SHUTDOWN, "the server has been shut down")
MESSAGE(ERROR_UNKNOWN_DOCUMENT, "%s is not open, and is no file that can be read")
MESSAGE(ERROR_DOCUMENT_NOT_OPEN, "%s is not open")
MESSAGE(ERROR_UNKNOWN_COMMAND, "there is no command '%s'")
MESSAGE(ERROR_SERVER_OUT_OF_MEMORY, "sheen-lsp has run out of memory")

/* The workspace. */
MESSAGE(WARNING_BAD_DATABASE, "%s is not a JSON array of commands: %s")
MESSAGE(WARNING_BAD_FLAGS, "the flags of %s are ignored: %s")
MESSAGE(NOTE_IN_INCLUDED_FILE, "in the included file %s: %s")
MESSAGE(NOTE_IN_VARIANT, "in the variant %s")
MESSAGE(NOTE_USE_VARIANT, "Check the file as a variant in which this code is active")
MESSAGE(ERROR_NO_SUCH_VARIANT, "no known command compiles this")
MESSAGE(ERROR_AS_GIVEN, "%s")
MESSAGE(ERROR_CANNOT_RENAME, "cannot rename: %s%s")
MESSAGE(ERROR_NO_FORMATTER, "formatting needs clang-format, which is not on the PATH")
MESSAGE(ERROR_FORMATTER_FAILED, "clang-format failed: %s")

#endif
