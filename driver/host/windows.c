/* The operating-system calls for Windows. Names are in the process's code page, which
 * packaging/windows/program.manifest makes UTF-8 for sheen's own programs. */
#ifdef _WIN32

#include "driver/host/paths.h"
#include "driver/host/platform.h"
#include "driver/text.h"

#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

/* Files. */

/* Only a whole path with the prefix \\?\ may be longer than MAX_PATH ("Maximum Path Length Limitation").
 * Null if it is too long even so. */
static const wchar_t *long_path(const char *path, wchar_t room[PATH_SIZE])
{
    static const wchar_t drive_prefix[] = L"\\\\?\\", share_prefix[] = L"\\\\?\\UNC";
    wchar_t given[PATH_SIZE], *whole = room + COUNT_OF(share_prefix);
    DWORD most = PATH_SIZE - COUNT_OF(share_prefix), length = 0;
    if (MultiByteToWideChar(CP_ACP, 0, path, -1, given, PATH_SIZE))
        length = GetFullPathNameW(given, most, whole, NULL);
    errno = *path ? ENAMETOOLONG : ENOENT;
    if (length == 0 || length >= most)
        return NULL;
    bool is_share = whole[0] == '\\';
    if (is_share && (whole[2] == '?' || whole[2] == '.'))
        return whole;
    const wchar_t *prefix = is_share ? share_prefix : drive_prefix;
    return wmemcpy(whole + is_share - wcslen(prefix), prefix, wcslen(prefix));
}

int open_descriptor(const char *path, int flags, unsigned mode)
{
    wchar_t room[PATH_SIZE];
    const wchar_t *whole = long_path(path, room);
    return whole ? _wopen(whole, flags | O_BINARY | O_NOINHERIT, mode & (S_IREAD | S_IWRITE)) : -1;
}

/* The C library's stat() takes the question mark of a long path for a wildcard. */
bool find_status(const char *path, struct stat *status)
{
    wchar_t room[PATH_SIZE];
    const wchar_t *whole = long_path(path, room);
    WIN32_FILE_ATTRIBUTE_DATA file;
    if (!whole || !GetFileAttributesExW(whole, GetFileExInfoStandard, &file))
        return false;
    /* The time is only ever compared with another, so it keeps its finer unit. */
    *status = (struct stat){
        .st_mode =
            S_IREAD | S_IWRITE | (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? S_IFDIR : S_IFREG),
        .st_size = file.nFileSizeHigh || file.nFileSizeLow > INT32_MAX ? INT32_MAX : (off_t)file.nFileSizeLow,
        .st_mtime = (time_t)file.ftLastWriteTime.dwHighDateTime << 32 | file.ftLastWriteTime.dwLowDateTime};
    return true;
}

void remove_file(const char *path)
{
    wchar_t room[PATH_SIZE];
    const wchar_t *whole = long_path(path, room);
    if (whole)
        DeleteFileW(whole);
}

/* An open file cannot be replaced, and virus scanners and programs that reload shaders open one for a moment.
 */
bool rename_over(const char *from, const char *to)
{
    enum { TRIES = 25, MILLISECONDS_APART = 20 };
    wchar_t old_room[PATH_SIZE], new_room[PATH_SIZE];
    const wchar_t *old_name = long_path(from, old_room), *new_name = long_path(to, new_room);
    for (int i = 0; i < TRIES && old_name && new_name; i++) {
        if (MoveFileExW(old_name, new_name, MOVEFILE_REPLACE_EXISTING))
            return true;
        Sleep(MILLISECONDS_APART);
    }
    errno = EACCES;
    return false;
}

/* The C library's tmpfile() needs the right to write in the root of the drive. */
int temporary_file(void)
{
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH + 1];
    errno = EACCES;
    if (!GetTempPathW(MAX_PATH, folder) || !GetTempFileNameW(folder, L"shn", 0, path))
        return -1;
    return _wopen(path, O_RDWR | O_BINARY | O_TEMPORARY);
}

const char *system_working_directory(Arena *arena)
{
    char *path = getcwd(arena_allocate_raw(arena, PATH_SIZE), PATH_SIZE);
    for (char *at = path; at && (at = strchr(at, '\\'));)
        *at = '/';
    return path ? path : "";
}

/* Streams. */

static HANDLE handle_of(int file)
{
    return (HANDLE)_get_osfhandle(file);
}

int descriptor_of(Stream stream)
{
    setmode((int)stream, O_BINARY);
    return (int)stream;
}

bool system_has_input(void)
{
    DWORD available = 0;
    return PeekNamedPipe(handle_of(STREAM_INPUT), NULL, 0, NULL, &available, NULL) && available > 0;
}

/* isatty() is true of every device, NUL too. Whoever asks is about to write escape sequences. */
bool system_is_terminal(Stream stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of((int)stream), &mode) &&
           SetConsoleMode(handle_of((int)stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool system_wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal);
}

/* A console reads bytes in a code page of its own, so it is given UTF-16. */
bool system_write_stream(Stream stream, const void *bytes, size_t length)
{
    DWORD mode = 0, written = 0;
    if (length == 0 || length > LARGEST_TRANSFER || !GetConsoleMode(handle_of((int)stream), &mode))
        return write_all(descriptor_of(stream), bytes, length);
    wchar_t *text = malloc(length * sizeof *text);
    int count = text ? MultiByteToWideChar(CP_UTF8, 0, bytes, (int)length, text, (int)length) : 0;
    bool is_written = count && WriteConsoleW(handle_of((int)stream), text, (DWORD)count, &written, NULL);
    free(text);
    errno = EIO;
    return is_written;
}

/* Threads and programs. */

static DWORD WINAPI thread_main(void *pool)
{
    take_tasks(pool);
    return 0;
}

bool start_thread(Thread *thread, void *pool)
{
    *thread = CreateThread(NULL, 0, thread_main, pool, 0, NULL);
    return *thread != NULL;
}

void join_thread(Thread thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

void hold_lock(Lock *lock)
{
    AcquireSRWLockExclusive(lock);
}

void release_lock(Lock *lock)
{
    ReleaseSRWLockExclusive(lock);
}

unsigned system_processor_count(void)
{
    SYSTEM_INFO information;
    GetSystemInfo(&information);
    return information.dwNumberOfProcessors;
}

/* The arguments are sheen's own, or paths of files, which can hold no quotation mark. Left to itself,
 * CreateProcess() would look for the program among the user's shaders, in the working directory. */
Ending run_on_files(Arena *arena, const char *const *arguments, const int files[3])
{
    const char *program = path_is_absolute(*arguments) ? *arguments : find_program(arena, *arguments);
    Buffer line = {.arena = arena};
    for (; *arguments; arguments++)
        buffer_format(&line, "\"%s\" ", *arguments);
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = handle_of(files[STREAM_INPUT]),
                          .hStdOutput = handle_of(files[STREAM_OUTPUT]),
                          .hStdError = handle_of(files[STREAM_ERROR])};
    PROCESS_INFORMATION child;
    if (!program ||
        !CreateProcessA(program, buffer_text(&line), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return (Ending){ENDING_NOT_STARTED, ENOENT};
    DWORD status = 1;
    bool has_ended = WaitForSingleObject(child.hProcess, INFINITE) == WAIT_OBJECT_0 &&
                     GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return has_ended ? (Ending){ENDING_EXITED, (int)status} : (Ending){ENDING_UNKNOWN, ECHILD};
}

void system_prepare_heap(void)
{
}

#endif
