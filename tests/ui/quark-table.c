/* Once a program has 2,048 quarks, GLib moves them to a larger table and drops the first on
 * purpose. LeakSanitizer sees too little of that stack to be told so by a suppression. So this
 * keeps hold of the first few blocks of that size, which are allocated as the libraries are loaded.
 */
#include <stddef.h>

enum {
    FIRST_TABLE_SIZE = 2048 * sizeof(void *),
    MOST_KEPT = 4,
};

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the sanitizer's name */
void __sanitizer_malloc_hook(const volatile void *block, size_t size);

void
__sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    static const volatile void *volatile kept[MOST_KEPT] __attribute__((used));
    static size_t count;

    if (size == FIRST_TABLE_SIZE && count < MOST_KEPT)
        kept[count++] = block;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
