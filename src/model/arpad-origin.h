/* The file that an event was read from or last saved to, and how that file was at the time. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Owns its members. All of it is 0 for an event that has no file. */
typedef struct {
    GFile *file;
    bool is_event_file; /* only such a file is saved over */
    char *stamp;        /* from arpad_origin_stamp() */
} ArpadOrigin;

typedef enum {
    ARPAD_FILE_SAME,
    ARPAD_FILE_CHANGED,
    ARPAD_FILE_GONE,
} ArpadFileState;

ArpadOrigin arpad_origin_copy(const ArpadOrigin *origin);
void arpad_origin_clear(ArpadOrigin *origin);

/* Text that is another once the file has been written to. NULL if it is not there. It blocks. */
char *arpad_origin_stamp(GFile *file);

/* How the file is by now. With no file, it is the same. It blocks. */
ArpadFileState arpad_origin_look(const ArpadOrigin *origin);

/* Whether the two are one file, under whatever names. It blocks. */
bool arpad_same_file(GFile *a, GFile *b);

/* The file's own name, fit to be shown. */
char *arpad_file_dup_name(GFile *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadOrigin, arpad_origin_clear)
