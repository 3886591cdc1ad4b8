#include "arpad-refusal.h"

#include "arpad-name.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK(arpad - import - error - quark, arpad_import_error)

bool
arpad_check_text(ArpadSlice text, GError **error)
{
    guchar bits = 0;

    for (gsize i = 0; i < text.len; i++) {
        const guchar c = text.str[i];

        if (c < ' ' && !g_ascii_isspace(c))
            return arpad_refuse(error, _("The text holds the control character U+%04X."), c);
        bits |= c;
    }
    if (bits < 0x80 || g_utf8_validate_len(text.str, text.len, NULL))
        return true;
    return arpad_refuse_as(error, ARPAD_IMPORT_ERROR_ENCODING,
                           _("The text is not valid UTF-8. Choose the encoding that the file was "
                             "saved in, such as Windows-1252."));
}

bool
arpad_check_name(const char *name, GError **error)
{
    if (name == NULL || g_utf8_strlen(name, -1) <= ARPAD_MAX_NAME)
        return true;
    return arpad_refuse_limit(error, _("A name can have at most %d characters."), ARPAD_MAX_NAME);
}

bool
arpad_check_new_name(ArpadSlice name, GError **error)
{
    if (!arpad_check_text(name, error))
        return false;

    g_autofree char *tidy = arpad_slice_tidy(name);

    if (!arpad_check_name(tidy, error))
        return false;

    g_autofree char *key = arpad_name_key(tidy);

    return *key != '\0' || arpad_refuse(error, _("A name holds nothing but invisible characters."));
}

bool
arpad_check_rating(double rating, GError **error)
{
    if (!arpad_has(rating) || (rating >= ARPAD_MIN_RATING && rating <= ARPAD_MAX_RATING))
        return true;
    return arpad_refuse_limit(error, _("A rating must be from %d to %d."), ARPAD_MIN_RATING,
                              ARPAD_MAX_RATING);
}

bool
arpad_check_k(double k, GError **error)
{
    if (!arpad_has(k) || (k > 0 && k <= ARPAD_MAX_K))
        return true;
    return arpad_refuse_limit(error, _("K must be above 0 and at most %d."), ARPAD_MAX_K);
}

bool
arpad_check_start_number(guint number, bool taken, GError **error)
{
    if (number == 0)
        return arpad_refuse(error, _("Start numbers count from 1."));
    return !taken || arpad_refuse(error, _("Two players have start number %u."), number);
}

bool
arpad_check_round(guint64 round, GError **error)
{
    if (round <= ARPAD_MAX_ROUND)
        return true;
    return arpad_refuse_limit(error, _("An event can have at most %d rounds."), ARPAD_MAX_ROUND);
}

bool
arpad_check_player_count(guint64 count, GError **error)
{
    if (count <= ARPAD_MAX_PLAYERS)
        return true;
    return arpad_refuse_limit(error, _("An event can have at most %d players."), ARPAD_MAX_PLAYERS);
}

bool
arpad_check_game_count(guint64 count, GError **error)
{
    if (count <= ARPAD_MAX_GAMES)
        return true;
    return arpad_refuse_limit(error, _("An event can have at most %d games."), ARPAD_MAX_GAMES);
}

bool
arpad_check_adjustment_count(guint64 count, GError **error)
{
    if (count <= ARPAD_MAX_ADJUSTMENTS)
        return true;
    return arpad_refuse_limit(error, _("An event can have at most %d adjustments."),
                              ARPAD_MAX_ADJUSTMENTS);
}

bool
arpad_check_adjustment(const ArpadAdjustment *adjustment, ArpadDate last, GError **error)
{
    if (arpad_adjustment_is_empty(adjustment))
        return arpad_refuse(error, _("The adjustment has neither a rating nor a K."));
    if (adjustment->date <= last)
        return arpad_refuse(error, _("A player’s adjustments must be in the order of their dates, "
                                     "with at most one a day."));
    return true;
}

bool
arpad_check_game(const ArpadGame *game, GError **error)
{
    const ArpadSide *sides = game->sides;
    const guint half_points = sides[0].score + sides[1].score;

    if (sides[0].kind != ARPAD_SIDE_LISTED && sides[1].kind != ARPAD_SIDE_LISTED)
        return arpad_refuse(error, _("The game names none of the event’s players."));
    if (sides[0].kind == sides[1].kind && sides[0].who == sides[1].who)
        return arpad_refuse(error, _("A player can’t meet themselves."));
    if (game->kind == ARPAD_GAME_BYE && sides[1].kind != ARPAD_SIDE_NOBODY)
        return arpad_refuse(error, _("A bye has its player first, and no opponent."));
    if (game->kind == ARPAD_GAME_PENDING && half_points > 0)
        return arpad_refuse(error, _("A pending game can’t have a result."));
    if (half_points > ARPAD_SCORE_WIN)
        return arpad_refuse(error, _("The two scores add up to more than one point."));
    return true;
}
