/* A slip is cut from its page, so it explains its own figures and marks. */
#include "arpad-fide.h"
#include "arpad-game-table.h"
#include "arpad-heading.h"
#include "arpad-k-words.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

static const double SAME = 1e-6;

static void
add_note(ArpadTable *slip, char *note)
{
    arpad_table_add_note(slip, note);
    g_free(note);
}

static void
add_details(const ArpadReporter *reporter, ArpadTable *slip, guint line)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
    const bool first = arpad_has(figures->first_rating);
    const double after = arpad_rating_after(figures);

    arpad_table_add_detail(slip, _("Rank"),
                           arpad_text_whole(arpad_reporter_get_line(reporter, line)->rank).str);
    arpad_table_add_detail(slip, _("Points"), arpad_text_points(figures->points).str);
    arpad_table_add_detail(slip, _("Performance"), arpad_text_whole(figures->performance).str);
    arpad_table_add_detail(slip, _("K"), arpad_text_number(figures->k).str);
    arpad_table_add_detail(slip, arpad_words_start_rating(reporter->method),
                           arpad_text_rating(figures->rating).str);
    arpad_table_add_detail(slip, first ? _("First rating") : _("New rating"),
                           arpad_text_new_rating(reporter->method, after).str);
}

/* "+ 6.6" or "− 4.8", to follow a rating in a sum. */
static char *
describe_term(ArpadMethod method, double change)
{
    const char *sign = arpad_text_change_sign(method, change) < 0 ? "−" : "+";
    const ArpadText text = arpad_text_change(method, fabs(change));

    return g_strdup_printf("%s %s", sign, text.str + (text.str[0] == '+'));
}

static char *
describe_change(ArpadMethod method, const ArpadPlayerFigures *figures)
{
    if (!arpad_change_is_one_sum(figures))
        return g_strdup(_("Each change is K × (result − expected)."));
    return g_strdup_printf(_("Change: K × (result − expected) = %s × (%s − %s) = %s."),
                           arpad_text_number(figures->k).str,
                           arpad_text_points(figures->rated_score).str,
                           arpad_text_expected(method, figures->expected).str,
                           arpad_text_change(method, figures->change).str);
}

static char *
describe_new_rating(ArpadMethod method, const ArpadPlayerFigures *figures)
{
    const ArpadText before = arpad_text_rating(figures->rating);
    const ArpadText after = arpad_text_new_rating(method, figures->new_rating);
    const double off = fabs(figures->rating + figures->change - figures->new_rating);
    g_autofree char *change = describe_term(method, figures->change);
    g_autofree char *adjusted = describe_term(method, figures->adjusted);

    /* Translators: the term after the rating is such as "+ 6.6". */
    if (figures->adjusted != 0)
        return g_strdup_printf(_("New rating: %s %s from games %s by adjustment gives %s."),
                               before.str, change, adjusted, after.str);
    if (off < SAME)
        return g_strdup_printf(_("New rating: %s %s = %s."), before.str, change, after.str);
    if (off < 0.5 + SAME)
        return g_strdup_printf(_("New rating: %s %s rounds to %s."), before.str, change, after.str);
    return g_strdup_printf(_("New rating: %s."), after.str);
}

static void
add_working(const ArpadReporter *reporter, ArpadTable *slip, const ArpadPlayerFigures *figures)
{
    g_autofree char *change = describe_change(reporter->method, figures);
    g_autofree char *new_rating = describe_new_rating(reporter->method, figures);
    g_autofree char *k = arpad_words_k(reporter->method, figures);

    add_note(slip, g_strjoin(" ", change, new_rating, NULL));
    arpad_table_add_note(
        slip, arpad_method_is_fide(reporter->method)
                  ? _("The gap is own rating less the opponent’s, within FIDE’s limit. Table 8.1.2 "
                      "gives its expected score.")
                  : _("The gap is own rating less the opponent’s, within any limit. Expected is 1 "
                      "/ (1 + 10^(−gap / 400)). Figures are shown rounded."));
    if (arpad_k_source_is_suggested(figures->k_source) || figures->k < figures->listed_k) {
        /* Translators: a K, and then where it comes from. */
        add_note(slip, g_strdup_printf(_("K %s. %s."), arpad_text_number(figures->k).str, k));
    }
}

static void
add_slip(ArpadReporter *reporter, ArpadGameColumns columns, guint line, ArpadSeats seats)
{
    const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);
    g_autofree char *name = arpad_words_player(arpad_reporter_get_player(reporter, line));
    ArpadTable *slip = arpad_report_add_table(reporter->report, ARPAD_TABLE_SLIP, name);

    add_details(reporter, slip, line);
    arpad_game_table_fill(reporter, slip, columns, seats);
    arpad_game_table_add_totals(reporter, slip, columns, line);
    if (arpad_has(figures->first_rating))
        add_note(slip, g_strdup_printf(
                           _("The rated opponents average %s. A first rating counts "
                             "two more draws against 1800 (FIDE’s article 8.2)."),
                           arpad_text_whole(arpad_fide_average(&figures->first_rating_pool)).str));
    else if (!arpad_has(figures->rating))
        add_note(slip, arpad_words_unrated(figures));
    else if (figures->rated_games > 0 || figures->adjusted != 0)
        add_working(reporter, slip, figures);
    arpad_reporter_note_month(reporter, slip, line);
    arpad_reporter_explain_marks(reporter, slip);
}

/* The lines of the players who get a slip. */
static GArray *
choose_lines(const ArpadReporter *reporter)
{
    const GArray *players = reporter->options->players;
    const guint n_ids = reporter->event->players->len;
    g_autofree bool *chosen = g_new0(bool, n_ids);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; players != NULL && i < players->len; i++) {
        if (g_array_index(players, ArpadPlayerId, i) < n_ids)
            chosen[g_array_index(players, ArpadPlayerId, i)] = true;
    }
    for (guint line = 0; line < reporter->lines->len; line++) {
        if (players == NULL || chosen[arpad_reporter_get_line(reporter, line)->player])
            g_array_append_val(lines, line);
    }
    return lines;
}

void
arpad_reporter_add_slips(ArpadReporter *reporter)
{
    const ArpadDetails *details = &reporter->event->details;
    g_autoptr(ArpadSeating) seating = arpad_seating_new(reporter->event);
    g_autoptr(GArray) lines = choose_lines(reporter);
    ArpadGameColumns columns = { .gap = true };

    /* Translators: on each slip, after the event's name: its method and its last day. */
    g_autofree char *byline =
        g_strdup_printf(_("%s · %s · unofficial"), arpad_words_method(reporter->method),
                        arpad_text_date(arpad_heading_get_last_day(reporter->event)).str);

    reporter->report->byline = details->name != NULL ? g_strjoin(" · ", details->name, byline, NULL)
                                                     : g_steal_pointer(&byline);
    if (lines->len == 0)
        arpad_report_add_warning(reporter->report, _("No player is chosen."));
    for (guint i = 0; i < lines->len; i++) {
        const ArpadPlayerId player =
            arpad_reporter_get_line(reporter, g_array_index(lines, guint, i))->player;

        arpad_game_columns_widen(&columns, reporter->ratings, player,
                                 arpad_seating_get(seating, player));
    }
    for (guint i = 0; i < lines->len; i++) {
        const guint line = g_array_index(lines, guint, i);

        add_slip(reporter, columns, line,
                 arpad_seating_get(seating, arpad_reporter_get_line(reporter, line)->player));
    }
}
