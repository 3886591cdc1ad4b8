#include "arpad-roster-edits.h"

#include "arpad-adjustment-edits.h"

/* Gives a leaving player's side of the game to someone else. Returns false to remove the game. */
typedef bool (*HandOver)(ArpadEdit *edit, guint index, ArpadGame *game, int side, gpointer data);

/* A game that goes may hold the date for the undated ones after it, or be all that parts two rating
 * periods of one round and date. The first game to stay of a period makes up for both, by stating
 * the day that it had anyway or by no longer repeating it. */
static ArpadDate
choose_date(const ArpadDetails *details, const ArpadGame *game, ArpadDate day,
            const ArpadGame *last_kept, ArpadDate kept_day)
{
    const ArpadDate date = day != kept_day ? day : game->date;

    if (arpad_rules_get_period(&details->rules) != ARPAD_PERIOD_ROUND || last_kept == NULL ||
        last_kept->round != game->round || last_kept->date != date)
        return date;
    if (date != 0)
        return 0;
    return day != 0 ? day : details->start;
}

static void
hand_over_games(ArpadEdit *edit, ArpadPlayerId id, HandOver hand_over, gpointer data)
{
    const ArpadEvent *event = arpad_edit_get_event(edit);
    const bool by_round = arpad_rules_get_period(&event->details.rules) == ARPAD_PERIOD_ROUND;
    GArray *games = g_array_sized_new(FALSE, FALSE, sizeof(ArpadGame), event->games->len + 1);
    ArpadGame *kept = (ArpadGame *)g_array_set_size(games, event->games->len)->data;
    guint n_kept = 0;
    bool parted = true;
    ArpadDate day = 0;
    ArpadDate kept_day = 0;

    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *old = arpad_event_get_game(event, i);
        const ArpadGame *last = n_kept > 0 ? &kept[n_kept - 1] : NULL;
        const int side = arpad_game_side_of(old, id);
        ArpadGame game = *old;

        parted = parted || !by_round || old->round != old[-1].round || old->date != old[-1].date;
        day = arpad_game_day(old, day);
        if (side >= 0 && !hand_over(edit, i, &game, side, data))
            continue;
        game.date = parted || last == NULL
                        ? choose_date(&event->details, &game, day, last, kept_day)
                        : last->date;
        kept[n_kept++] = game;
        kept_day = day;
        parted = false;
    }
    arpad_edit_take_games(edit, g_array_set_size(games, n_kept));
}

/* With no heir they are dropped. The heir's own stand, where both have one on a day. */
static void
hand_over_adjustments(ArpadEdit *edit, ArpadPlayerId id, ArpadPlayerId heir)
{
    const GArray *old = arpad_edit_get_event(edit)->adjustments;
    GArray *handed = g_array_new(FALSE, FALSE, sizeof(ArpadAdjustment));
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(ArpadAdjustment));

    for (guint i = 0; i < old->len; i++) {
        ArpadAdjustment adjustment = g_array_index(old, ArpadAdjustment, i);

        if (adjustment.player != id) {
            g_array_append_val(others, adjustment);
        } else if (heir != ARPAD_NO_PLAYER) {
            adjustment.player = heir;
            g_array_append_val(handed, adjustment);
        }
    }
    arpad_put_adjustments(edit, g_array_append_vals(handed, others->data, others->len));
}

static bool
to_nobody(ArpadEdit *edit, guint index, ArpadGame *game, int side, gpointer data)
{
    return false;
}

static bool
to_outsider(ArpadEdit *edit, guint index, ArpadGame *game, int side, gpointer ratings)
{
    ArpadSide *own = &game->sides[side];
    const ArpadScore score = own->score;
    ArpadSideFigures figures[2];

    if (game->sides[!side].kind != ARPAD_SIDE_LISTED)
        return false;
    arpad_ratings_get_game(ratings, index, figures);
    /* A ladder can carry a rating past what may be stored. */
    *own = arpad_edit_add_outsider(
        edit, arpad_event_get_player(arpad_edit_get_event(edit), own->who)->name,
        CLAMP(figures[side].rating, ARPAD_MIN_RATING, ARPAD_MAX_RATING));
    own->score = score;
    return true;
}

static bool
to_player(ArpadEdit *edit, guint index, ArpadGame *game, int side, gpointer heir)
{
    if (arpad_game_side_of(game, GPOINTER_TO_UINT(heir)) >= 0)
        return false;
    game->sides[side].who = GPOINTER_TO_UINT(heir);
    return true;
}

static int
compare_names(gconstpointer a, gconstpointer b, gpointer names)
{
    return arpad_names_compare(names, *(const ArpadPlayerId *)a, *(const ArpadPlayerId *)b);
}

static int
compare_ratings(gconstpointer a, gconstpointer b, gpointer event)
{
    const double x =
        arpad_or(arpad_event_get_player(event, *(const ArpadPlayerId *)a)->rating, -INFINITY);
    const double y =
        arpad_or(arpad_event_get_player(event, *(const ArpadPlayerId *)b)->rating, -INFINITY);

    return (x < y) - (x > y);
}

guint
arpad_count_meetings(const ArpadEvent *event, ArpadPlayerId player, ArpadPlayerId opponent)
{
    g_autoptr(GArray) seats = arpad_event_list_seats(event, player);
    guint count = 0;

    for (guint i = 0; i < seats->len; i++) {
        const ArpadSeat seat = g_array_index(seats, ArpadSeat, i);
        const ArpadSide *other = &arpad_event_get_game(event, seat.game)->sides[!seat.side];

        count += other->kind == ARPAD_SIDE_LISTED &&
                 (opponent == ARPAD_NO_PLAYER || other->who == opponent);
    }
    return count;
}

void
arpad_remove_player(ArpadDocument *document, ArpadPlayerId id, ArpadRemoval removal)
{
    ArpadEdit *edit = arpad_document_begin(document);

    hand_over_games(edit, id, removal == ARPAD_KEEP_GAMES ? to_outsider : to_nobody,
                    (gpointer)arpad_document_get_ratings(document));
    hand_over_adjustments(edit, id, ARPAD_NO_PLAYER);
    arpad_edit_set_player(edit, id, NULL);
    arpad_document_commit(document, edit, (ArpadSpot){ id }, ARPAD_EDIT_WHOLE);
}

void
arpad_merge_players(ArpadDocument *document, ArpadPlayerId kept, ArpadPlayerId other)
{
    g_return_if_fail(kept != other);

    const ArpadEvent *event = arpad_document_get_event(document);
    g_autoptr(ArpadPlayer) player = arpad_player_copy(arpad_event_get_player(event, kept));
    ArpadEdit *edit = arpad_document_begin(document);

    arpad_player_fill_in(player, arpad_event_get_player(event, other));
    arpad_edit_set_player(edit, kept, player);
    hand_over_games(edit, other, to_player, GUINT_TO_POINTER(kept));
    hand_over_adjustments(edit, other, kept);
    arpad_edit_set_player(edit, other, NULL);
    arpad_document_commit(document, edit, (ArpadSpot){ kept }, ARPAD_EDIT_WHOLE);
}

void
arpad_renumber_players(ArpadDocument *document, ArpadOrder order)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    g_autoptr(GArray) ids = arpad_event_list_players(event);

    g_array_sort_with_data(ids, compare_names, arpad_document_get_names(document));
    if (order == ARPAD_ORDER_RATING)
        g_array_sort_with_data(ids, compare_ratings, (gpointer)event);

    ArpadEdit *edit = arpad_document_begin(document);

    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerId id = g_array_index(ids, ArpadPlayerId, i);
        ArpadPlayer player = *arpad_event_get_player(event, id);

        player.number = i + 1;
        arpad_edit_set_player(edit, id, &player);
    }
    arpad_document_commit(document, edit, ARPAD_NOWHERE, ARPAD_EDIT_WHOLE);
}
