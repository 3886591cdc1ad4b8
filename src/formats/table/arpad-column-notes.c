#include "arpad-column-notes.h"

#include "arpad-profile.h"

#include <glib/gi18n.h>

static void
note_guessed(const ArpadLayout *layout, ArpadNotes *notes)
{
    g_autoptr(GString) guessed = g_string_new(NULL);

    for (guint i = 0; i < layout->width; i++) {
        if (layout->columns[i].meaning != ARPAD_MEANING_NONE && layout->columns[i].guessed) {
            g_autofree char *name = arpad_layout_name_column(layout, i);

            g_string_append_printf(guessed, "%s%s", guessed->len > 0 ? ", " : "", name);
        }
    }
    if (guessed->len > 0)
        arpad_notes_add(
            notes, 0,
            _("These columns have no known heads, and were understood from their cells: %s."),
            guessed->str);
}

/* As in a second table beside the first. */
static bool
is_left_out(const ArpadLayout *layout, guint column)
{
    const ArpadHead head = layout->columns[column].head;

    if (layout->columns[column].meaning != ARPAD_MEANING_NONE)
        return false;

    const ArpadLook look = arpad_profile_column(layout, column);

    if (layout->content == ARPAD_CONTENT_GAMES &&
        (look == ARPAD_LOOK_RESULTS ||
         (head.rank == ARPAD_HEAD_STRONG && head.meaning == ARPAD_MEANING_RESULT)))
        return true;
    return arpad_meaning_is_name(head.meaning) && head.rank >= ARPAD_HEAD_PLAIN &&
           look == ARPAD_LOOK_NAMES;
}

static void
note_left_out(const ArpadLayout *layout, ArpadNotes *notes)
{
    g_autoptr(GString) columns = g_string_new(NULL);

    for (guint i = 0; i < layout->width; i++) {
        if (!is_left_out(layout, i))
            continue;
        g_string_append_printf(columns, "%s%u", columns->len > 0 ? ", " : "", i + 1);
        if (layout->header != NULL && arpad_row_get(layout->header, i).len > 0) {
            g_autofree char *head = arpad_layout_name_column(layout, i);

            g_string_append_printf(columns, " (%s)", head);
        }
    }
    if (columns->len > 0)
        arpad_notes_add(notes, 0,
                        _("These columns hold players or results, but are not read: %s. Give each "
                          "player or game a row of its own."),
                        columns->str);
}

void
arpad_column_notes_add(const ArpadLayout *layout, ArpadNotes *notes)
{
    note_guessed(layout, notes);
    note_left_out(layout, notes);
}
