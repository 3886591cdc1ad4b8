#include "arpad-standings-columns.h"

#include "arpad-words.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *head;
    const char *meaning;
} columns[ARPAD_N_STANDINGS_COLUMNS] = {
    [ARPAD_STANDINGS_RANK] = { "rank", N_("Rank") },
    [ARPAD_STANDINGS_MOVEMENT] = { "movement", N_("Move"), N_("Places Gained") },
    [ARPAD_STANDINGS_NAME] = { "name", N_("Name") },
    [ARPAD_STANDINGS_RATING] = { "rating", NULL, N_("Rating at the Start") },
    [ARPAD_STANDINGS_K] = { "k", N_("K"), N_("K-Factor") },
    [ARPAD_STANDINGS_GAMES] = { "games", N_("Games") },
    [ARPAD_STANDINGS_POINTS] = { "points", N_("Points") },
    [ARPAD_STANDINGS_EXPECTED] = { "expected", N_("Expected"), N_("Expected Score") },
    [ARPAD_STANDINGS_CHANGE] = { "change", N_("Change") },
    [ARPAD_STANDINGS_NEW_RATING] = { "new-rating", N_("New Rating") },
    [ARPAD_STANDINGS_SINCE] = { "since", N_("Since"), N_("Rating Gained Since That Day") },
    [ARPAD_STANDINGS_PERFORMANCE] = { "performance", N_("Performance") },
    /* Translators: as short as can be for wins; the next two are draws and losses. */
    [ARPAD_STANDINGS_WINS] = { "wins", N_("W"), N_("Wins") },
    [ARPAD_STANDINGS_DRAWS] = { "draws", N_("D"), N_("Draws") },
    [ARPAD_STANDINGS_LOSSES] = { "losses", N_("L"), N_("Losses") },
    [ARPAD_STANDINGS_PEAK] = { "peak", N_("Peak"), N_("Highest Rating") },
    [ARPAD_STANDINGS_LAST_PLAYED] = { "last-played", N_("Last Played") },
};

const char *
arpad_standings_column_get_id(ArpadStandingsColumn column)
{
    return columns[column].id;
}

/* To a club, a player's rating is the latest. */
const char *
arpad_standings_column_get_head(ArpadStandingsColumn column, ArpadMethod method)
{
    if (column == ARPAD_STANDINGS_RATING)
        return arpad_words_start_rating(method);
    if (method == ARPAD_METHOD_LADDER && column == ARPAD_STANDINGS_NEW_RATING)
        return _("Rating");
    return _(columns[column].head);
}

const char *
arpad_standings_column_get_meaning(ArpadStandingsColumn column, ArpadMethod method)
{
    return columns[column].meaning != NULL ? _(columns[column].meaning)
                                           : arpad_standings_column_get_head(column, method);
}

double
arpad_standings_column_get_value(ArpadStandingsColumn column, const ArpadStandingsLine *line)
{
    const ArpadPlayerFigures *figures = line->figures;

    switch (column) {
    case ARPAD_STANDINGS_RANK:
        return line->rank;
    case ARPAD_STANDINGS_MOVEMENT:
        return line->line != NULL && line->line->has_movement ? line->line->movement : ARPAD_NONE;
    case ARPAD_STANDINGS_RATING:
        return figures->rating;
    case ARPAD_STANDINGS_K:
        return figures->k;
    case ARPAD_STANDINGS_GAMES:
        return figures->games;
    case ARPAD_STANDINGS_POINTS:
        return figures->points;
    case ARPAD_STANDINGS_EXPECTED:
        return figures->expected;
    case ARPAD_STANDINGS_CHANGE:
        return figures->change;
    case ARPAD_STANDINGS_NEW_RATING:
        return arpad_rating_after(figures);
    case ARPAD_STANDINGS_SINCE:
        return line->line != NULL ? line->line->rating_since : ARPAD_NONE;
    case ARPAD_STANDINGS_PERFORMANCE:
        return figures->performance;
    case ARPAD_STANDINGS_WINS:
        return figures->wins;
    case ARPAD_STANDINGS_DRAWS:
        return figures->draws;
    case ARPAD_STANDINGS_LOSSES:
        return figures->losses;
    case ARPAD_STANDINGS_PEAK:
        return figures->peak;
    case ARPAD_STANDINGS_LAST_PLAYED:
        return figures->last_played != 0 ? figures->last_played : ARPAD_NONE;
    case ARPAD_STANDINGS_NAME:
        break;
    }
    g_return_val_if_reached(ARPAD_NONE);
}

ArpadText
arpad_standings_column_get_text(ArpadStandingsColumn column, const ArpadStandingsLine *line)
{
    const double value = arpad_standings_column_get_value(column, line);
    ArpadText text = arpad_text_whole(value);

    switch (column) {
    case ARPAD_STANDINGS_MOVEMENT:
        return arpad_or(value, 0) != 0 ? arpad_text_places(value) : (ArpadText){ "" };
    case ARPAD_STANDINGS_RATING:
        return arpad_text_rating(value);
    case ARPAD_STANDINGS_K:
        /* The mark comes first, so that the digits line up. */
        g_snprintf(text.str, sizeof text.str, "%s%s",
                   arpad_has(value) && arpad_k_source_is_suggested(line->figures->k_source) ? "*"
                                                                                            : "",
                   arpad_text_number(value).str);
        return text;
    case ARPAD_STANDINGS_POINTS:
        return arpad_text_points(value);
    case ARPAD_STANDINGS_EXPECTED:
        return arpad_text_expected(line->method, value);
    case ARPAD_STANDINGS_CHANGE:
    case ARPAD_STANDINGS_SINCE:
        return arpad_text_change(line->method, value);
    case ARPAD_STANDINGS_NEW_RATING:
    case ARPAD_STANDINGS_PEAK:
        return arpad_text_new_rating(line->method, value);
    case ARPAD_STANDINGS_LAST_PLAYED:
        return arpad_has(value) ? arpad_text_short_date((ArpadDate)value) : text;
    default:
        return text;
    }
}

char *
arpad_standings_column_dup_plain(ArpadStandingsColumn column, const ArpadStandingsLine *line)
{
    const double value = arpad_standings_column_get_value(column, line);
    const bool marked = column == ARPAD_STANDINGS_POINTS || column == ARPAD_STANDINGS_K ||
                        column == ARPAD_STANDINGS_MOVEMENT;
    const ArpadText shown =
        marked ? arpad_text_number(value) : arpad_standings_column_get_text(column, line);
    GString *plain = g_string_new(arpad_has(value) ? shown.str + (shown.str[0] == '+') : "");

    g_string_replace(plain, "−", "-", 1);
    return g_string_free(plain, FALSE);
}
