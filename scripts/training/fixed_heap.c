/* Linked into the program that is trained, which is not position-independent either.
 *
 * Some hash tables are keyed by addresses, so the counts in a profile would follow where the system puts the
 * heap. This moves it to one place, above any that Linux chooses, and two builds then give the same program.
 */
#define _DEFAULT_SOURCE

#include <stdint.h>
#include <unistd.h>

__attribute__((constructor(101))) static void fix_heap(void)
{
    sbrk(0x50000000 - (intptr_t)sbrk(0));
}
