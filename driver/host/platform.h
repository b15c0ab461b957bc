/* What this folder needs of an operating system, from posix.c or windows.c. A failure leaves its reason in
 * errno. */
#ifndef SHEEN_DRIVER_HOST_PLATFORM_H
#define SHEEN_DRIVER_HOST_PLATFORM_H

#include "driver/host/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
typedef HANDLE Thread;
typedef SRWLOCK Lock;
#define LOCK_INITIALIZER SRWLOCK_INIT
#else
#include <pthread.h>
typedef pthread_t Thread;
typedef pthread_mutex_t Lock;
#define LOCK_INITIALIZER PTHREAD_MUTEX_INITIALIZER
#endif

enum { LARGEST_TRANSFER = 1 << 30, PATH_SIZE = 4096 };

/* As open(), stat() and unlink(). A file holds bytes, not text, and no other program inherits it. */
int open_descriptor(const char *path, int flags, unsigned mode);
bool find_status(const char *path, struct stat *status);
void remove_file(const char *path);

/* Puts a file in the place of another, all at once. */
bool rename_over(const char *from, const char *to);

/* A file without a name, which goes when it is closed; or -1. */
int temporary_file(void);

int descriptor_of(Stream stream);

/* Runs a program with these files as its three streams. */
Ending run_on_files(Arena *arena, const char *const *arguments, const int files[3]);

/* The thread runs take_tasks(), which is system.c's. */
bool start_thread(Thread *thread, void *pool);
void take_tasks(void *pool);
void join_thread(Thread thread);

void hold_lock(Lock *lock);
void release_lock(Lock *lock);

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
