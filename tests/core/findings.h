/* Events and findings in few letters. Players are A, B, C and so on.
 *
 * In an event, "AB" is A beating B and "A" is a bye. After a game, = makes it a draw, ? pending,
 * + a forfeit, and ! gives it colours. A digit starts that round, and @ the next day. */
#pragma once

#include "arpad-checks.h"
#include "arpad-test-events.h"

#include <string.h>

static inline void
add_written_game(ArpadEvent *event, const char *word, guint16 round, ArpadDate date)
{
    const bool bye = !g_ascii_isupper(word[1]);
    ArpadGame game = { .round = round, .date = date, .colours_known = strchr(word, '!') != NULL };
    ArpadGameKind kind = bye ? ARPAD_GAME_BYE : ARPAD_GAME_PLAYED;

    for (int side = 0; side < 2 - bye; side++) {
        while (event->players->len <= (guint)(word[side] - 'A'))
            test_player(event, NULL, 1500, ARPAD_NONE);
        game.sides[side] = arpad_side_listed(word[side] - 'A', ARPAD_SCORE_LOSS);
    }
    if (strpbrk(word, "?+") != NULL)
        kind = strchr(word, '?') != NULL ? ARPAD_GAME_PENDING : ARPAD_GAME_FORFEIT;
    arpad_game_set_result(&game, 0, kind, strchr(word, '=') ? ARPAD_SCORE_DRAW : ARPAD_SCORE_WIN);
    arpad_event_add_game(event, &game);
}

static inline void
add_written_games(ArpadEvent *event, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    guint16 round = 0;
    ArpadDate date = 0;

    for (char **word = words; *word != NULL; word++) {
        if (g_ascii_isdigit(**word))
            round = g_ascii_digit_value(**word);
        else if (**word == '@')
            date = date != 0 ? date + 1 : TEST_DAY;
        else
            add_written_game(event, *word, round, date);
    }
}

/* As "twice AB r1 g3 o1 x2; idle C r2", with the game, the other game and a count above 1. */
static inline char *
write_findings(const ArpadEvent *event)
{
    static const char *const kinds[ARPAD_N_FINDING_KINDS] = {
        "missing", "doubled", "idle", "twice", "id", "same", "near", "rating", "k",
    };
    g_autoptr(ArpadRatings) ratings = arpad_rate(event);
    g_autoptr(GArray) findings = arpad_checks_new(ratings);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < findings->len; i++) {
        const ArpadFinding *finding = &g_array_index(findings, ArpadFinding, i);
        const guint numbers[] = { finding->round, finding->game, finding->other_game,
                                  finding->count != 1 ? finding->count : 0 };

        g_string_append_printf(text, "%s%s", i > 0 ? "; " : "", kinds[finding->kind]);
        if (finding->player != ARPAD_NO_PLAYER)
            g_string_append_printf(text, " %c", 'A' + finding->player);
        if (finding->other != ARPAD_NO_PLAYER)
            g_string_append_printf(text, "%c", 'A' + finding->other);
        for (guint j = 0; j < G_N_ELEMENTS(numbers); j++) {
            if (numbers[j] != 0)
                g_string_append_printf(text, " %c%u", "rgox"[j], numbers[j]);
        }
    }
    return g_string_free(text, FALSE);
}

static inline void
check_findings(const ArpadEvent *event, const char *wanted)
{
    g_autofree char *found = write_findings(event);

    g_assert_cmpstr(found, ==, wanted);
}
