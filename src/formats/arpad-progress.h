/* How far a job has come. One thread sets it, and any other may look. It starts zeroed. */
#pragma once

#include <glib.h>

typedef struct {
    int thousandths;
} ArpadProgress;

/* Does nothing for NULL, or for a total that is not known and so 0. */
static inline void
arpad_progress_set(ArpadProgress *progress, guint64 done, guint64 total)
{
    if (progress != NULL && total > 0)
        g_atomic_int_set(&progress->thousandths, (int)(1000 * MIN(done, total) / total));
}

/* From 0 to 1. It stays 0 for a job of unknown length. */
static inline double
arpad_progress_get(const ArpadProgress *progress)
{
    return g_atomic_int_get(&progress->thousandths) / 1000.0;
}
