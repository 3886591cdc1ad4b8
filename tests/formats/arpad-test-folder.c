#define _GNU_SOURCE

#include "arpad-test-folder.h"

#include <ftw.h>
#include <stdio.h>

static int
remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

void
test_remove_tree(const char *path)
{
    g_assert_no_errno(nftw(path, remove_entry, 1, FTW_DEPTH | FTW_PHYS));
}

guint
test_count_files(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    guint count = 0;

    while (g_dir_read_name(files) != NULL)
        count++;
    return count;
}
