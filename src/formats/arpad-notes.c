#include "arpad-notes.h"

#include <glib/gi18n.h>

enum {
    MAX_NOTES_PER_FILE = 100
};

struct ArpadNotes {
    GPtrArray *texts; /* ends in NULL */
    char *file;
    guint count; /* on that file */
};

ArpadNotes *
arpad_notes_new(void)
{
    ArpadNotes *notes = g_new0(ArpadNotes, 1);

    notes->texts = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    return notes;
}

void
arpad_notes_free(ArpadNotes *notes)
{
    g_ptr_array_unref(notes->texts);
    g_free(notes->file);
    g_free(notes);
}

void
arpad_notes_begin_file(ArpadNotes *notes, const char *name)
{
    g_free(notes->file);
    notes->file = g_utf8_make_valid(name, -1);
    notes->count = 0;
}

void
arpad_notes_add(ArpadNotes *notes, guint line, const char *format, ...)
{
    g_autofree char *remark = NULL;
    va_list arguments;

    if (notes->count > MAX_NOTES_PER_FILE)
        return;
    if (notes->count++ == MAX_NOTES_PER_FILE) {
        remark = g_strdup(_("There are more notes on this file than are shown."));
        line = 0;
    } else {
        va_start(arguments, format);
        remark = g_strdup_vprintf(format, arguments);
        va_end(arguments);
    }
    g_ptr_array_add(notes->texts, line > 0 ? g_strdup_printf("%s:%u: %s", notes->file, line, remark)
                                           : g_strdup_printf("%s: %s", notes->file, remark));
}

void
arpad_notes_add_unused(ArpadNotes *notes, guint line, const ArpadPlayer *player,
                       ArpadPlayerValue value, double offered)
{
    const char *name = player->name != NULL ? player->name : "";

    if (value == ARPAD_PLAYER_RATING)
        arpad_notes_add(notes, line, _("“%s” already has the rating %g, so %g is not used."), name,
                        player->rating, offered);
    else
        arpad_notes_add(notes, line, _("“%s” already has K %g, so %g is not used."), name,
                        player->k, offered);
}

const char *const *
arpad_notes_get(const ArpadNotes *notes)
{
    return (const char *const *)notes->texts->pdata;
}
