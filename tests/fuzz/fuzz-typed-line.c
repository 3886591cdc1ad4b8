/* Each line of the input is typed into one event, whose names are easy to misread. */
#include "arpad-fuzz.h"
#include "arpad-result-line.h"
#include "arpad-test-events.h"

static ArpadEvent *
awkward_event(void)
{
    static const char *const names[] = {
        "Ana", "Novak, Ben", "Jörn Grünfels", "Beat Drew", "Bye", "Team 2", "Kim", "Kim", NULL,
    };
    ArpadEvent *event = test_event(ARPAD_METHOD_FIDE);

    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        test_player(event, names[i], i % 3 == 2 ? ARPAD_NONE : 1500 + 150 * i, ARPAD_NONE);
    return event;
}

static void
assert_completes(ArpadSlice text, ArpadRoster *roster)
{
    const ArpadSlice name = arpad_result_line_last_name(text, roster);

    if (name.len > 0) {
        g_assert_true(name.str >= text.str && arpad_slice_end(name) == arpad_slice_end(text));
        g_assert_true(g_utf8_validate_len(name.str, name.len, NULL));
    }
}

static void
add_new_players(ArpadEvent *event, ArpadResultLine *line)
{
    for (int side = 0; side < 2; side++) {
        ArpadLineName *name = &line->names[side];

        if (name->text.len == 0 || name->player != ARPAD_NO_PLAYER)
            continue;

        g_autofree char *tidy = arpad_slice_tidy(name->text);
        const bool has_figures = line->kind == ARPAD_LINE_PLAYER;

        g_assert_nonnull(tidy);
        name->player = test_player(event, tidy, has_figures ? line->rating : ARPAD_NONE,
                                   has_figures ? line->k : ARPAD_NONE);
    }
}

static void
type_line(ArpadEvent *event, ArpadRoster *roster, ArpadSlice text, ArpadResultLine *heading)
{
    g_autoptr(GError) error = NULL;
    ArpadResultLine line;

    assert_completes(text, roster);
    if (!arpad_result_line_parse_typed(text, roster, &line, &error)) {
        fuzz_assert_refusal(error);
        return;
    }
    if (line.kind == ARPAD_LINE_ROUND || line.kind == ARPAD_LINE_DATE)
        *heading = line;
    if (line.kind == ARPAD_LINE_PLAYER || line.kind == ARPAD_LINE_GAME)
        add_new_players(event, &line);
    if (line.kind == ARPAD_LINE_GAME) {
        ArpadGame game = arpad_result_line_to_game(&line);

        game.round = heading->round;
        game.date = heading->date;
        arpad_event_add_game(event, &game);
    }
}

void
fuzz_target(ArpadSlice input)
{
    g_autoptr(ArpadEvent) event = awkward_event();
    g_autoptr(ArpadRoster) roster = arpad_roster_new(event);
    ArpadResultLine heading = { 0 };
    /* Rating takes far longer than a line, so an unfinished input is only parsed. */
    const bool entered = input.len > 0 && input.str[input.len - 1] == '\n';

    while (input.len > 0) {
        const ArpadSlice text = arpad_slice_cut(&input, "\n");
        /* With nothing around it, so that ASan sees a read past either end. */
        g_autofree char *alone = g_memdup2(text.str, text.len);

        type_line(event, roster, (ArpadSlice){ alone != NULL ? alone : "", text.len }, &heading);
    }
    if (entered && event->games->len > 0)
        fuzz_event(event, (const char *const[]){ NULL });
}
