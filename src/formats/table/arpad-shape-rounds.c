/* A crosstable with a column for each round. */
#include "arpad-cell-text.h"
#include "arpad-cross-cell.h"
#include "arpad-refusal.h"
#include "arpad-shape.h"

#include <glib/gi18n.h>

typedef struct {
    guint column;
    guint round;
} RoundColumn;

typedef struct {
    GArray *columns; /* RoundColumn, by rising round */
    GArray *cards;   /* ArpadCard, by row */
    GArray *numbers; /* guint64, by row: what its number column holds, or 0 */
    guint64 paired;  /* entries, of which a game has at most two */
    bool has_signs;  /* results are written +2, =3, -4 */
    bool has_n;      /* for Black, so b is White: noirs and blancs, negras and blancas */
} Rounds;

static void
clear_card(gpointer card)
{
    g_array_unref(((ArpadCard *)card)->entries);
}

/* The heads number the rounds, as long as they rise. */
static bool
begin(gpointer state, ArpadShapeContext *context, GError **error)
{
    Rounds *rounds = state;
    const ArpadLayout *layout = context->layout;
    g_autoptr(GArray) columns = arpad_layout_list_columns(layout, ARPAD_MEANING_ROUND_CELL);
    RoundColumn next = { 0 };

    rounds->columns = g_array_new(FALSE, FALSE, sizeof(RoundColumn));
    rounds->numbers = g_array_new(FALSE, FALSE, sizeof(guint64));
    rounds->cards = g_array_new(FALSE, FALSE, sizeof(ArpadCard));
    g_array_set_clear_func(rounds->cards, clear_card);
    for (guint i = 0; i < columns->len; i++) {
        next.column = g_array_index(columns, guint, i);
        next.round = MAX(next.round + 1, layout->columns[next.column].head.number);
        g_array_append_val(rounds->columns, next);
    }
    return arpad_check_round(next.round, error);
}

static bool
read_entries(Rounds *rounds, const ArpadRow *row, GArray *entries, GError **error)
{
    for (guint i = 0; i < rounds->columns->len; i++) {
        const RoundColumn *column = &g_array_index(rounds->columns, RoundColumn, i);
        const ArpadSlice cell = arpad_row_get(row, column->column);
        ArpadCardEntry entry;

        if (!arpad_cell_to_card_entry(cell, &entry)) {
            g_autofree char *expected = g_strdup_printf(
                _("Round %u takes an opponent and a score, as in 12w1 or W12, or a bye."),
                column->round);

            return arpad_cross_cell_refuse(cell, expected, error);
        }
        if (!entry.paired)
            continue;
        rounds->paired += entry.opponent != 0 ? 1 : 2;
        rounds->has_signs |= entry.opponent != 0 && entry.colour == 0 &&
                             arpad_slice_only((ArpadSlice){ cell.str, 1 }, "+=");
        rounds->has_n |= entry.colour == 'n';
        g_array_set_size(entries, column->round - 1);
        g_array_append_val(entries, entry);
    }
    return arpad_check_game_count(rounds->paired / 2, error);
}

static bool
has_opponents(const Rounds *rounds, const ArpadRow *row)
{
    for (guint i = 0; i < rounds->columns->len; i++) {
        const guint column = g_array_index(rounds->columns, RoundColumn, i).column;
        ArpadCardEntry entry;

        if (arpad_cell_to_card_entry(arpad_row_get(row, column), &entry) && entry.opponent != 0)
            return true;
    }
    return false;
}

static ArpadRowOutcome
read_row(gpointer state, ArpadShapeContext *context, const ArpadRow *row, GError **error)
{
    Rounds *rounds = state;
    ArpadCard card = { .line = row->number };
    guint64 number = 0;

    if (!arpad_shape_has_name(context, row) && !has_opponents(rounds, row))
        return ARPAD_ROW_NOT_DATA;
    if (!arpad_shape_add_player(context, row, &card.player, error))
        return ARPAD_ROW_FAILED;
    arpad_cell_to_whole(arpad_layout_get_cell(context->layout, row, ARPAD_MEANING_NUMBER), &number);
    g_array_append_val(rounds->numbers, number);
    card.entries = g_array_new(FALSE, TRUE, sizeof(ArpadCardEntry));
    g_array_append_val(rounds->cards, card);
    return arpad_row_taken_if(read_entries(rounds, row, card.entries, error));
}

/* Among signed results, -1 is no bye where player 1 claims that game. */
static void
find_losses_to_first(const ArpadCard *cards, guint count)
{
    for (guint i = 0; cards[0].entries != NULL && i < cards[0].entries->len; i++) {
        const guint opponent = g_array_index(cards[0].entries, ArpadCardEntry, i).opponent;
        GArray *entries = opponent > 0 && opponent <= count ? cards[opponent - 1].entries : NULL;

        if (entries == NULL || i >= entries->len)
            continue;

        ArpadCardEntry *answer = &g_array_index(entries, ArpadCardEntry, i);

        if (answer->kind == ARPAD_GAME_BYE && answer->score == ARPAD_SCORE_WIN)
            *answer = (ArpadCardEntry){ 1, true, .kind = ARPAD_GAME_PLAYED };
    }
}

static void
put_colours_in_english(const GArray *cards)
{
    for (guint i = 0; i < cards->len; i++) {
        const GArray *entries = g_array_index(cards, ArpadCard, i).entries;

        for (guint round = 0; round < entries->len; round++) {
            char *colour = &g_array_index(entries, ArpadCardEntry, round).colour;

            if (*colour != 0)
                *colour = *colour == 'n' ? 'b' : 'w';
        }
    }
}

/* The cards by the numbers that their rows give, or NULL unless each has one of its own. */
static GArray *
sort_by_number(const Rounds *rounds)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, TRUE, sizeof(ArpadCard));

    for (guint i = 0; i < rounds->cards->len; i++) {
        const guint64 number = g_array_index(rounds->numbers, guint64, i);

        if (number == 0 || number > ARPAD_MAX_PLAYERS)
            return NULL;
        g_array_set_size(sorted, MAX(sorted->len, number));
        if (g_array_index(sorted, ArpadCard, number - 1).entries != NULL)
            return NULL;
        g_array_index(sorted, ArpadCard, number - 1) = g_array_index(rounds->cards, ArpadCard, i);
    }
    return g_steal_pointer(&sorted);
}

/* The first row below a gap or a new number 1, if those above it only meet each other. Else 0. */
static guint
find_second_section(const Rounds *rounds)
{
    const ArpadCard *cards = (const ArpadCard *)rounds->cards->data;
    guint most = 0;

    for (guint i = 1; i < rounds->cards->len; i++) {
        for (guint j = 0; j < cards[i - 1].entries->len; j++)
            most = MAX(most, g_array_index(cards[i - 1].entries, ArpadCardEntry, j).opponent);
        if (most > 0 && most <= i &&
            (cards[i].line > cards[i - 1].line + 1 ||
             g_array_index(rounds->numbers, guint64, i) == 1))
            return arpad_cards_agree(cards, i) ? cards[i].line : 0;
    }
    return 0;
}

/* Arpad's own crosstable of games without rounds has bare numbers for heads. */
static bool
lists_games_in_turn(const Rounds *rounds, const ArpadLayout *layout)
{
    return layout->columns[layout->at[ARPAD_MEANING_ROUND_CELL]].head.meaning ==
               ARPAD_MEANING_MATRIX_CELL &&
           arpad_cards_agree_in_turn((const ArpadCard *)rounds->cards->data, rounds->cards->len);
}

/* Opponents count the rows, unless the table was sorted after it was numbered. */
static bool
finish(gpointer state, ArpadShapeContext *context, GError **error)
{
    const Rounds *rounds = state;
    const GArray *deck = rounds->cards;
    g_autoptr(GArray) sorted = NULL;

    if (deck->len == 0)
        return true;
    if (rounds->has_n)
        put_colours_in_english(deck);
    if (!arpad_cards_agree((const ArpadCard *)deck->data, deck->len)) {
        if (lists_games_in_turn(rounds, context->layout)) {
            arpad_notes_add(context->notes, 0,
                            _("The columns are not rounds, but each player’s games in turn."));
            return arpad_cards_add_games_in_turn((const ArpadCard *)deck->data, deck->len,
                                                 context->reading->builder, context->reading->lines,
                                                 error);
        }
        sorted = sort_by_number(rounds);
        if (sorted == NULL && find_second_section(rounds) != 0)
            return arpad_shape_refuse_section(context, find_second_section(rounds), error);
    }
    if (sorted != NULL)
        deck = sorted;
    if (rounds->has_signs)
        find_losses_to_first((const ArpadCard *)deck->data, deck->len);
    return arpad_cards_add_games((const ArpadCard *)deck->data, deck->len,
                                 context->reading->builder, context->reading->lines, error);
}

static void
clear(gpointer state)
{
    Rounds *rounds = state;

    g_array_unref(rounds->columns);
    g_array_unref(rounds->cards);
    g_array_unref(rounds->numbers);
}

const ArpadShape arpad_shape_rounds = { sizeof(Rounds), begin, NULL, read_row, finish, clear };
