/* Files or pasted text, read into one event and held against the event that they are to join. */
#pragma once

#include "arpad-doubts.h"
#include "arpad-import.h"
#include "arpad-origin.h"

/* A file, or else text. It owns its members. */
typedef struct {
    GFile *file;
    GBytes *text;
    char *name;
    ArpadChoices choices;
} ArpadSource;

/* It does not change once it is made, so threads may share it. */
typedef struct {
    ArpadOrigin origin; /* the first source's */
    GPtrArray *surveys; /* an ArpadSurvey for each source, up to one that failed */

    GError *error;    /* of the last of those. Its message is the cause alone... */
    guint error_line; /* ...and this may be 0 */

    /* Without an error. */
    ArpadEvent *event;
    bool lacks_date; /* no source gave one */
    GStrv notes;
    GArray *joins;  /* ArpadJoin */
    GArray *doubts; /* ArpadDoubt */
} ArpadIntake;

/* An empty array of ArpadSource, which clears them. */
GArray *arpad_sources_new(void);
GArray *arpad_sources_copy(const GArray *sources);

/* It blocks. A host without a start is none yet, and leaves the method to the files. */
ArpadIntake *arpad_intake_new(const GArray *sources, const ArpadEvent *host,
                              ArpadProgress *progress, GCancellable *cancellable);
ArpadIntake *arpad_intake_ref(ArpadIntake *intake);
void arpad_intake_unref(ArpadIntake *intake);

/* What its one source holds. Of several it is not known. */
ArpadContent arpad_intake_get_content(const ArpadIntake *intake);

/* Whether there is something for the user to see or choose first. After an error: whether another
 * choice might mend it. */
bool arpad_intake_needs_preview(const ArpadIntake *intake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArpadIntake, arpad_intake_unref)
