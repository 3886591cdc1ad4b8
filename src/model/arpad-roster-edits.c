#include "arpad-roster-edits.h"

/* Gives a leaving player's side of the game to someone else. Returns false to remove the game. */
typedef bool (*HandOver)(ArpadEdit *edit, guint index, ArpadGame *game, int side, gpointer data);

static void
hand_over_games(ArpadEdit *edit, ArpadPlayerId id, HandOver hand_over, gpointer data)
{
    const ArpadEvent *event = arpad_edit_get_event(edit);
    g_autoptr(GArray) seats = arpad_event_list_seats(event, id);
    g_autoptr(GArray) games = g_array_new(FALSE, FALSE, sizeof(ArpadGame));

    if (seats->len == 0)
        return;

    const guint first = g_array_index(seats, ArpadSeat, 0).game;
    const guint last = g_array_index(seats, ArpadSeat, seats->len - 1).game;

    for (guint i = first; i <= last; i++) {
        ArpadGame game = *arpad_event_get_game(event, i);
        const int side = arpad_game_side_of(&game, id);

        if (side < 0 || hand_over(edit, i, &game, side, data))
            g_array_append_val(games, game);
    }
    arpad_edit_splice_games(edit, first, last - first + 1, (ArpadGame *)games->data, games->len);
}

/* With no heir they are dropped. The heir's own stand, where both have one on a day. */
static void
hand_over_adjustments(ArpadEdit *edit, ArpadPlayerId id, ArpadPlayerId heir)
{
    const GArray *old = arpad_edit_get_event(edit)->adjustments;
    GArray *adjustments = g_array_copy((GArray *)old);

    for (guint i = 0; i < old->len; i++) {
        const ArpadAdjustment *left = &g_array_index(old, ArpadAdjustment, i);

        if (left->player != id)
            continue;

        const ArpadAdjustment own = arpad_adjustments_get(old, heir, left->date);

        arpad_adjustments_set(adjustments,
                              (ArpadAdjustment){ id, left->date, ARPAD_NONE, ARPAD_NONE });
        if (heir != ARPAD_NO_PLAYER)
            arpad_adjustments_set(adjustments,
                                  (ArpadAdjustment){ heir, left->date,
                                                     arpad_or(own.rating, left->rating),
                                                     arpad_or(own.k, left->k) });
    }
    arpad_edit_take_adjustments(edit, adjustments);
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
