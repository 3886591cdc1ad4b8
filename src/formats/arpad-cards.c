#include "arpad-cards.h"

#include "arpad-refusal.h"

#include <glib/gi18n.h>

typedef struct {
    const ArpadCard *cards;
    guint count;
    guint *turns; /* by number: how many entries are done with. NULL if entries are rounds. */
} Deck;

static const ArpadCard *
get_card(Deck deck, guint number)
{
    static const ArpadCard missing = { 0 };

    return number <= deck.count ? &deck.cards[number - 1] : &missing;
}

static guint
count_rounds(const ArpadCard *card)
{
    return card->entries != NULL ? card->entries->len : 0;
}

static ArpadCardEntry
get_entry(const ArpadCard *card, guint round)
{
    if (card->entries == NULL || round > card->entries->len)
        return (ArpadCardEntry){ 0 };
    return g_array_index(card->entries, ArpadCardEntry, round - 1);
}

/* The entry that must match one of that round which names this opponent. */
static ArpadCardEntry
get_answer(Deck deck, guint opponent, guint round)
{
    if (deck.turns != NULL && opponent <= deck.count)
        round = deck.turns[opponent] + 1;
    return get_entry(get_card(deck, opponent), round);
}

static bool
check_pairing(Deck deck, guint number, guint round, GError **error)
{
    const ArpadCardEntry entry = get_entry(get_card(deck, number), round);
    const ArpadCard *other = get_card(deck, entry.opponent);
    const ArpadCardEntry answer = get_answer(deck, entry.opponent, round);

    if (entry.opponent == number)
        return arpad_refuse(error, _("In round %u, player %u meets themselves."), round, number);
    if (other->entries == NULL)
        return arpad_refuse(error,
                            _("Round %u names player %u, who is not in the file. It may be cut "
                              "short."),
                            round, entry.opponent);
    if (answer.opponent != number)
        return arpad_refuse(error,
                            _("In round %u, player %u meets player %u, but line %u does not say "
                              "so."),
                            round, number, entry.opponent, other->line);
    if ((entry.kind == ARPAD_GAME_PENDING) != (answer.kind == ARPAD_GAME_PENDING))
        return arpad_refuse(error,
                            _("In round %u, only one of this line and line %u has a result."),
                            round, other->line);
    if (entry.score + answer.score > ARPAD_SCORE_WIN)
        return arpad_refuse(error,
                            _("In round %u, the scores here and on line %u add up to more than "
                              "one point."),
                            round, other->line);
    return true;
}

/* Completes a game that has the card's own side. */
static void
add_opponent(Deck deck, const ArpadCard *card, guint round, ArpadGame *game, ArpadNotes *notes)
{
    const ArpadCardEntry entry = get_entry(card, round);
    const ArpadCard *other = get_card(deck, entry.opponent);
    const ArpadCardEntry answer = get_answer(deck, entry.opponent, round);

    if (answer.kind != entry.kind) {
        const bool forfeit = entry.kind == ARPAD_GAME_FORFEIT || answer.kind == ARPAD_GAME_FORFEIT;

        game->kind = forfeit ? ARPAD_GAME_FORFEIT : ARPAD_GAME_NOT_RATED;
        arpad_notes_add(notes, card->line,
                        _("In round %u, this line and line %u differ on how the game was "
                          "decided, so it is not rated."),
                        round, other->line);
    }
    if (entry.colour != 0 && entry.colour == answer.colour)
        arpad_notes_add(notes, card->line,
                        _("In round %u, this line and line %u give both players the same colour."),
                        round, other->line);
    game->sides[1] = arpad_side_listed(other->player, answer.score);
    game->colours_known = entry.colour != answer.colour;
    if (game->colours_known && (entry.colour == 'b' || answer.colour == 'w'))
        arpad_game_swap_sides(game);
}

/* Both cards check a game, and the one with the lower number adds it. */
static bool
add_game(Deck deck, guint number, guint round, ArpadBuilder *builder, GError **error)
{
    const ArpadCard *card = get_card(deck, number);
    const ArpadCardEntry entry = get_entry(card, round);
    ArpadEvent *event = arpad_builder_get_event(builder);
    ArpadGame game = {
        .round = deck.turns == NULL ? round : 0,
        .kind = entry.kind,
        .sides = { arpad_side_listed(card->player, entry.score) },
    };

    if (!entry.paired)
        return true;
    if (entry.opponent != 0) {
        if (!check_pairing(deck, number, round, error))
            return false;
        if (entry.opponent < number && deck.turns == NULL)
            return true;
        add_opponent(deck, card, round, &game, arpad_builder_get_notes(builder));
    }
    arpad_event_add_game(event, &game);
    return arpad_check_game_count(event->games->len, error);
}

bool
arpad_cards_add_games(const ArpadCard *cards, guint count, ArpadBuilder *builder, ArpadLines *lines,
                      GError **error)
{
    guint rounds = 0;

    for (guint i = 0; i < count; i++)
        rounds = MAX(rounds, count_rounds(&cards[i]));
    for (guint round = 1; round <= rounds; round++) {
        for (guint number = 1; number <= count; number++) {
            if (!add_game((Deck){ cards, count }, number, round, builder, error)) {
                arpad_lines_blame(lines, cards[number - 1].line);
                return false;
            }
        }
    }
    return true;
}

/* A game is due once it is the next of both its players. Without a builder none is added. */
static bool
take_turns(const ArpadCard *cards, guint count, ArpadBuilder *builder, ArpadLines *lines,
           GError **error)
{
    g_autofree guint *turns = g_new0(guint, count + 1);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(guint));
    const Deck deck = { cards, count, turns };

    for (guint number = 1; number <= count; number++)
        g_array_append_val(waiting, number);
    for (guint i = 0; i < waiting->len; i++) {
        const guint number = g_array_index(waiting, guint, i);
        const ArpadCardEntry entry = get_answer(deck, number, 1);

        if (!entry.paired || entry.opponent == number ||
            (entry.opponent != 0 && get_answer(deck, entry.opponent, 1).opponent != number))
            continue;
        if (builder != NULL && !add_game(deck, number, turns[number] + 1, builder, error)) {
            arpad_lines_blame(lines, cards[number - 1].line);
            return false;
        }
        turns[number]++;
        g_array_append_val(waiting, number);
        if (entry.opponent != 0) {
            turns[entry.opponent]++;
            g_array_append_val(waiting, entry.opponent);
        }
    }
    for (guint number = 1; number <= count; number++) {
        if (turns[number] < count_rounds(&cards[number - 1]))
            return false;
    }
    return true;
}

bool
arpad_cards_agree_in_turn(const ArpadCard *cards, guint count)
{
    return take_turns(cards, count, NULL, NULL, NULL);
}

bool
arpad_cards_add_games_in_turn(const ArpadCard *cards, guint count, ArpadBuilder *builder,
                              ArpadLines *lines, GError **error)
{
    return take_turns(cards, count, builder, lines, error);
}

bool
arpad_cards_agree(const ArpadCard *cards, guint count)
{
    for (guint i = 0; i < count; i++) {
        for (guint round = 1; round <= count_rounds(&cards[i]); round++) {
            const guint opponent = get_entry(&cards[i], round).opponent;

            if (opponent == i + 1 ||
                (opponent != 0 &&
                 get_entry(get_card((Deck){ cards, count }, opponent), round).opponent != i + 1))
                return false;
        }
    }
    return true;
}
