/* Every kind of edit that the model offers, with arguments that the window could give. */
#pragma once

#include "arpad-adjustment-edits.h"
#include "arpad-date-text.h"
#include "arpad-game-edits.h"
#include "arpad-player-edits.h"
#include "arpad-roster-edits.h"
#include "arpad-schedule-edits.h"
#include "documents.h"

typedef struct {
    GRand *rand;
    ArpadDocument *document;
    const ArpadEvent *event;
} Editor;

static inline guint
pick(const Editor *editor, guint choices)
{
    return g_rand_int_range(editor->rand, 0, (gint32)choices);
}

#define PICK_FROM(editor, array) ((array)[pick(editor, G_N_ELEMENTS(array))])

static inline const char *
pick_name(const Editor *editor)
{
    static const char *const names[] = { "Ana",       "Ben",        "Bne",  "Cleo", "Cleopatra",
                                         "Novak Ana", "Novak, Ana", "=1+1", "Dev",  "Élise" };

    return PICK_FROM(editor, names);
}

static inline double
pick_rating(const Editor *editor)
{
    return pick(editor, 6) == 0 ? ARPAD_NONE : 1300 + pick(editor, 1500);
}

static inline ArpadDate
pick_date(const Editor *editor)
{
    /* Every month has the days up to the 28th. */
    const ArpadDate start = editor->event->details.start;

    return ARPAD_DATE(arpad_date_year(start), arpad_date_month(start), 1 + pick(editor, 28));
}

/* ARPAD_NO_PLAYER if there is no other. */
static inline ArpadPlayerId
pick_player(const Editor *editor, ArpadPlayerId except)
{
    g_autoptr(GArray) ids = arpad_event_list_players(editor->event);
    const guint first = pick(editor, ids->len + 1);

    for (guint i = 0; i < ids->len; i++) {
        const ArpadPlayerId id = g_array_index(ids, ArpadPlayerId, (first + i) % ids->len);

        if (id != except)
            return id;
    }
    return ARPAD_NO_PLAYER;
}

/* One of the player's games, or now and then the empty row. */
static inline ArpadSpot
pick_spot(const Editor *editor, ArpadPlayerId player)
{
    g_autoptr(GArray) seats = arpad_event_list_seats(editor->event, player);

    if (seats->len == 0 || pick(editor, 4) == 0)
        return (ArpadSpot){ player };

    const ArpadSeat seat = g_array_index(seats, ArpadSeat, pick(editor, seats->len));

    return (ArpadSpot){ player, arpad_event_get_game(editor->event, seat.game)->id };
}

static inline void
edit_details(const Editor *editor, ArpadPlayerId player)
{
    g_autoptr(ArpadEvent) other = test_random_event(editor->rand);
    ArpadEdit *edit = arpad_document_begin(editor->document);

    arpad_edit_set_details(edit, &other->details);
    arpad_document_commit(editor->document, edit, ARPAD_NOWHERE, ARPAD_EDIT_WHOLE);
}

static inline void
edit_player(const Editor *editor, ArpadPlayerId player)
{
    const ArpadEditMode mode = pick(editor, 2);
    const guint number = pick(editor, 20) != 0 ? 1 + pick(editor, 12) : ARPAD_MAX_START_NUMBER;
    const char *name = pick(editor, 8) != 0 ? pick_name(editor) : NULL;
    g_autoptr(ArpadPlayer) facts = arpad_player_new(number, name, pick_rating(editor));
    const guint choice = pick(editor, 4);

    if (choice == 0)
        arpad_add_player(editor->document, facts);
    else if (choice == 1)
        arpad_set_player(editor->document, player, facts);
    else if (choice == 2)
        arpad_set_player_rating(editor->document, player, facts->rating, mode);
    else
        arpad_set_player_k(editor->document, player, facts->rating / 100, mode);
}

static inline void
edit_roster(const Editor *editor, ArpadPlayerId player)
{
    const ArpadPlayerId other = pick_player(editor, player);
    const guint choice = pick(editor, 3);

    if (choice == 0)
        arpad_remove_player(editor->document, player, pick(editor, 2));
    else if (choice == 1 && other != ARPAD_NO_PLAYER)
        arpad_merge_players(editor->document, player, other);
    else
        arpad_renumber_players(editor->document,
                               pick(editor, 2) ? ARPAD_ORDER_NAME : ARPAD_ORDER_RATING);
}

static inline void
edit_opponent(const Editor *editor, ArpadPlayerId player)
{
    const ArpadSpot spot = pick_spot(editor, player);
    const ArpadPlayerId other = pick_player(editor, player);
    const char *name = pick(editor, 2) ? pick_name(editor) : NULL;
    const double rating = pick_rating(editor);
    const guint choice = pick(editor, 5);

    if (choice == 0)
        arpad_set_new_opponent(editor->document, spot, name, rating);
    else if (choice < 3 && other != ARPAD_NO_PLAYER)
        arpad_set_listed_opponent(editor->document, spot, other);
    else
        arpad_set_outside_opponent(editor->document, spot, name, rating, pick(editor, 2));
}

static inline void
edit_seat(const Editor *editor, ArpadPlayerId player)
{
    const ArpadSpot spot = pick_spot(editor, player);
    const ArpadScore own = pick(editor, ARPAD_N_SCORES);
    const ArpadScore other = pick(editor, ARPAD_N_SCORES - own);
    const guint choice = pick(editor, 6);

    if (choice == 0)
        arpad_set_score(editor->document, spot, own);
    else if (choice == 1)
        arpad_set_result(editor->document, spot, pick(editor, ARPAD_GAME_BYE + 1), own, other);
    else if (choice == 2)
        arpad_set_rated(editor->document, spot, pick(editor, 2));
    else if (choice == 3)
        arpad_set_colour(editor->document, spot, pick(editor, ARPAD_COLOUR_BLACK + 1));
    else if (choice == 4)
        arpad_remove_game(editor->document, spot);
    else
        arpad_remove_game_if_empty(editor->document, spot);
}

static inline void
edit_game(const Editor *editor, ArpadPlayerId player)
{
    static const char *const results[] = { "1-0", "½-½", "0-1", "+/-", "-/+", "0-0", "½-0", "" };
    const ArpadGameId id = pick_spot(editor, player).game;
    const guint choice = pick(editor, 3);

    if (choice == 0)
        arpad_set_game_result(editor->document, id, PICK_FROM(editor, results));
    else if (choice == 1)
        arpad_swap_colours(editor->document, id);
    else
        arpad_shift_game(editor->document, id, pick(editor, 2) ? 1 : -1);
}

static inline void
correct_game(const Editor *editor, ArpadPlayerId player)
{
    const ArpadGame *found =
        arpad_document_find_game(editor->document, pick_spot(editor, player).game, NULL);
    const ArpadPlayerId other = pick_player(editor, player);

    if (found == NULL)
        return;

    ArpadGame game = *found;
    ArpadSide *opponent = &game.sides[!arpad_game_side_of(&game, player)];

    if (pick(editor, 2))
        game.round = pick(editor, 6);
    if (pick(editor, 2))
        game.date = pick(editor, 4) != 0 ? pick_date(editor) : 0;
    if (pick(editor, 2) && other != ARPAD_NO_PLAYER && game.kind != ARPAD_GAME_BYE)
        *opponent = arpad_side_listed(other, opponent->score);
    game.board = pick(editor, 3);
    arpad_correct_game(editor->document, &game);
}

static inline void
edit_adjustment(const Editor *editor, ArpadPlayerId player)
{
    const guint count = editor->event->adjustments->len;
    const ArpadDate from = pick(editor, 4) != 0 ? pick_date(editor) : 0;
    const guint choice = pick(editor, 3);

    if (choice == 0 && count > 0) {
        const ArpadAdjustment *old = arpad_event_get_adjustment(editor->event, pick(editor, count));

        arpad_remove_adjustment(editor->document, old->player, old->date);
    } else if (choice == 1) {
        arpad_adjust(editor->document, player, ARPAD_ADJUST_K, 1 + pick(editor, 40), from);
    } else {
        arpad_adjust(editor->document, player, ARPAD_ADJUST_RATING, 1400 + pick(editor, 900), from);
    }
}

static inline void
fill_round_robin(const Editor *editor, ArpadPlayerId player)
{
    if (arpad_event_count_players(editor->event) <= 6)
        g_assert_cmpint(arpad_fill_round_robin(editor->document, pick(editor, 2)), >=, 0);
}

static inline void
append_line(const Editor *editor, GString *text)
{
    static const char *const verbs[] = { "beat", "drew", "0-1", "vs", "vs", "+/-", "-/-" };
    const char *name = pick_name(editor);
    const char *verb = PICK_FROM(editor, verbs);
    const guint number = 1 + pick(editor, 5);
    const guint choice = pick(editor, 16);

    if (choice == 0)
        g_string_append(text, "what a game");
    else if (choice == 1)
        g_string_append_printf(text, "Round %u", number);
    else if (choice == 2)
        g_string_append(text, arpad_date_to_iso(pick_date(editor)).str);
    else if (choice == 3)
        g_string_append_printf(text, "%s bye ½", name);
    else if (choice < 7)
        g_string_append_printf(text, "%s, %u", name, 1400 + 100 * number);
    else if (choice < 9)
        g_string_append_printf(text, "%u %s %u", number, verb, 1 + pick(editor, 5));
    else
        g_string_append_printf(text, "%s %s %s", name, verb, pick_name(editor));
    g_string_append_c(text, '\n');
}

static inline void
type_text(const Editor *editor, ArpadPlayerId player)
{
    g_autoptr(GString) text = g_string_new(NULL);
    ArpadSitting sitting = { 0 };

    for (guint lines = pick(editor, 2) ? 1 : 2 + pick(editor, 4); lines > 0; lines--)
        append_line(editor, text);
    if (editor->event->details.rules.method == ARPAD_METHOD_LADDER)
        sitting.date = pick_date(editor);
    else
        sitting.round = pick(editor, 5);

    g_autoptr(ArpadTyped) typed = arpad_typed_new(text->str, sitting);

    /* Now and then the user walks away from a question. */
    for (ArpadTypedOutcome outcome = arpad_typed_apply(typed, editor->document);
         (outcome == ARPAD_TYPED_QUESTION || outcome == ARPAD_TYPED_CLASH) && pick(editor, 5);
         outcome = arpad_typed_apply(typed, editor->document)) {
        if (outcome == ARPAD_TYPED_CLASH) {
            typed->on_clash = pick(editor, 2) ? ARPAD_ON_CLASH_MEND : ARPAD_ON_CLASH_ADD;
            continue;
        }

        const ArpadCandidate *likeliest = &g_array_index(typed->candidates, ArpadCandidate, 0);

        arpad_typed_answer(typed, pick(editor, 2) ? likeliest->player : ARPAD_NO_PLAYER);
        typed->trusting = pick(editor, 5) == 0;
    }
}

/* It may change nothing. */
static inline void
make_random_edit(const Editor *editor)
{
    static void (*const edits[])(const Editor *, ArpadPlayerId) = {
        edit_details, edit_player, edit_player,  edit_roster,     edit_opponent,    edit_opponent,
        edit_seat,    edit_seat,   edit_game,    edit_game,       correct_game,     type_text,
        type_text,    type_text,   correct_game, edit_adjustment, fill_round_robin,
    };
    const ArpadPlayerId player = pick_player(editor, ARPAD_NO_PLAYER);

    if (player == ARPAD_NO_PLAYER)
        type_text(editor, player);
    else
        PICK_FROM(editor, edits)(editor, player);
}

static inline void
make_random_move(const Editor *editor)
{
    const guint choice = pick(editor, 10);

    if (choice < 2)
        arpad_document_undo(editor->document);
    else if (choice == 2)
        arpad_document_redo(editor->document);
    else
        make_random_edit(editor);
}

/* A random event, or now and then the calculator that launch shows. Clear it with clear_editor().
 */
static inline Editor
start_editor(guint32 seed)
{
    GRand *rand = g_rand_new_with_seed(seed);
    ArpadDocument *document =
        seed % 4 == 0 ? arpad_document_new(ARPAD_METHOD_FIDE) : open_event(test_random_event(rand));

    return (Editor){ rand, document, arpad_document_get_event(document) };
}

static inline void
clear_editor(Editor *editor)
{
    g_rand_free(editor->rand);
    g_assert_finalize_object(editor->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Editor, clear_editor)

/* With `-m thorough` there are many more. */
static inline void
run_seeds(guint32 count, void (*run_sequence)(guint32 seed))
{
    for (guint32 seed = 0; seed < (g_test_thorough() ? 30 * count : count); seed++) {
        g_test_message("seed %u", seed);
        run_sequence(seed);
    }
}
