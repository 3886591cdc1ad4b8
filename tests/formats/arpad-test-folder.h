/* For tests that write to a folder of their own. */
#pragma once

#include <glib.h>

/* Hidden ones too. */
guint test_count_files(const char *folder);

/* It follows no link. */
void test_remove_tree(const char *path);
