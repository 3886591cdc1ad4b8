#include "arpad-ladder.h"
#include "arpad-reporter.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

typedef struct {
    ArpadLadder *ladder;
    bool has_movement;
    bool has_dates;
} Ladder;

static void
add_player(ArpadReporter *reporter, ArpadTable *table, const Ladder *ladder, guint line)
{
    const ArpadStanding *standing = arpad_reporter_get_line(reporter, line);
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
    const ArpadLadderLine *rung = arpad_ladder_get_line(ladder->ladder, standing->player);

    arpad_table_add_figure(table, arpad_text_whole(standing->rank));
    if (ladder->has_movement)
        arpad_table_add_figure(table,
                               arpad_text_places(rung->has_movement ? rung->movement : ARPAD_NONE));
    arpad_reporter_add_name(reporter, table, line);
    arpad_reporter_add_new_rating(reporter, table, line);
    arpad_table_add_figure(table, arpad_text_rating(figures->rating));
    arpad_reporter_add_change(reporter, table, line);
    arpad_reporter_add_k(reporter, table, line);
    arpad_table_add_figure(table, arpad_text_whole(figures->games));
    arpad_table_add_figure(table, arpad_text_whole(figures->wins));
    arpad_table_add_figure(table, arpad_text_whole(figures->draws));
    arpad_table_add_figure(table, arpad_text_whole(figures->losses));
    if (ladder->has_dates)
        arpad_table_add_figure(table, arpad_text_short_date(figures->last_played));
}

static void
add_columns(ArpadTable *table, const Ladder *ladder)
{
    arpad_table_add_column(table, _("Rank"), ARPAD_COLUMN_FIGURES);
    if (ladder->has_movement)
        arpad_table_add_column(table, _("Move"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Name"), ARPAD_COLUMN_WORDS);
    table->naming_columns = table->columns->len;
    arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_KEY_FIGURES);
    arpad_table_add_column(table, arpad_words_start_rating(ARPAD_METHOD_LADDER),
                           ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("K"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Games"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Won"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Drawn"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Lost"), ARPAD_COLUMN_FIGURES);
    if (ladder->has_dates)
        arpad_table_add_column(table, _("Last played"), ARPAD_COLUMN_CODES);
}

void
arpad_reporter_add_ladder(ArpadReporter *reporter)
{
    g_autoptr(ArpadLadder) rungs = arpad_ladder_new(reporter->ratings, 0, 0, 0);
    const ArpadDate since = arpad_ladder_get_since(rungs);
    ArpadTable *table = arpad_report_add_table(reporter->report, ARPAD_TABLE_MAIN, NULL);
    Ladder ladder = { rungs, .has_movement = since != 0 };

    for (guint line = 0; line < reporter->lines->len; line++)
        ladder.has_dates |= arpad_reporter_get_figures(reporter, line)->last_played != 0;
    add_columns(table, &ladder);
    for (guint line = 0; line < reporter->lines->len; line++)
        add_player(reporter, table, &ladder, line);
    if (ladder.has_movement) {
        g_autofree char *meaning = g_strdup_printf(
            _("Places gained since %s. A dash: no game by then."), arpad_text_date(since).str);

        arpad_report_add_to_key(reporter->report, _("Move"), meaning);
    }
}
