/* What the files of this folder share about file descriptors. */
#ifndef SHEEN_DRIVER_HOST_DESCRIPTORS_H
#define SHEEN_DRIVER_HOST_DESCRIPTORS_H

#include "support/compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#define OPEN_FLAGS (O_BINARY | O_NOINHERIT)
#else
#define OPEN_FLAGS O_CLOEXEC
#endif

enum { LARGEST_TRANSFER = 1 << 30, PATH_SIZE = 4096 };

static inline bool write_all(int file, const char *bytes, size_t length)
{
    while (length > 0) {
        long count = write(file, bytes, (unsigned)MINIMUM(length, LARGEST_TRANSFER));
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0) {
            bytes += count;
            length -= (size_t)count;
        }
    }
    return true;
}

/* Closes a file after some work on it, and keeps the reason for the first failure. */
static inline bool close_after(int file, bool succeeded)
{
    int error = errno;
    bool closed = close(file) == 0;
    if (!succeeded)
        errno = error;
    return succeeded && closed;
}

#endif
