/* Players are numbered by their line in this very table, whatever its order. */
#include "arpad-reporter.h"
#include "arpad-seating.h"

#include <glib/gi18n.h>

enum {
    MOST_CELLS = 5000000,
    MOST_IN_ROUND = 2, /* games of one player: blitz is often played in double rounds */
    MOST_MEETINGS = 4, /* of one pair, whose results a cell of the matrix still lists */
    SMALL_LEAGUE = 16, /* players, whose games without rounds go into a matrix however they met */
};

typedef enum {
    LAYOUT_MATRIX, /* a column an opponent */
    LAYOUT_ROUNDS,
    LAYOUT_GAMES, /* a player's first game, their second, and so on */
} Layout;

/* What a cell can hold that the key must explain. */
typedef enum {
    SIGN_COLOUR,
    SIGN_NO_COLOUR,
    SIGN_OUTSIDER,
    SIGN_FORFEIT,
    SIGN_BYE,
    SIGN_PENDING,
    SIGN_TOTAL,
    N_SIGNS,
} Sign;

typedef struct {
    GString *text;
    guint games;
    guint results;
    double points;
    bool last_set_aside; /* then its mark is still to come */
    bool any_set_aside;
} Cell;

typedef struct {
    ArpadReporter *reporter;
    ArpadSeating *seating;
    guint *lines; /* by ArpadPlayerId */

    Layout layout;
    guint n_columns;
    guint columns[ARPAD_MAX_ROUND + 1]; /* by round, from 1; 0 for a round without games */
    bool used[N_SIGNS];
} Cross;

static ArpadSeats
get_seats(const Cross *cross, guint line)
{
    return arpad_seating_get(cross->seating,
                             arpad_reporter_get_line(cross->reporter, line)->player);
}

static const ArpadGame *
get_game(const Cross *cross, ArpadSeat seat)
{
    return arpad_event_get_game(cross->reporter->event, seat.game);
}

/* A round robin's byes have no points, so a matrix can do without them. */
static bool
is_free_round(const ArpadGame *game)
{
    return game->kind == ARPAD_GAME_BYE && game->sides[0].score == ARPAD_SCORE_LOSS;
}

static bool
is_among_players(const ArpadEvent *event)
{
    for (guint i = 0; i < event->games->len; i++) {
        const ArpadGame *game = arpad_event_get_game(event, i);

        if (!is_free_round(game) &&
            (game->sides[0].kind != ARPAD_SIDE_LISTED || game->sides[1].kind != ARPAD_SIDE_LISTED))
            return false;
    }
    return true;
}

/* Whether everyone meets everyone else equally often. A match of two is better shown by game. */
static bool
is_round_robin(const Cross *cross)
{
    const guint count = cross->reporter->lines->len;
    g_autofree guint *meetings = g_new(guint, count);

    for (guint line = 0; line < count; line++) {
        const ArpadSeats seats = get_seats(cross, line);

        memset(meetings, 0, count * sizeof *meetings);
        for (guint i = 0; i < seats.count; i++) {
            const ArpadGame *game = get_game(cross, seats.at[i]);

            if (!is_free_round(game))
                meetings[cross->lines[game->sides[!seats.at[i].side].who]]++;
        }
        for (guint other = 0; other < count; other++) {
            if (other != line && (meetings[other] == 0 || meetings[other] != meetings[line == 0]))
                return false;
        }
    }
    return true;
}

/* Numbers the rounds' columns, and returns how many they are; or 0 if the games don't fit them. */
static guint
number_rounds(Cross *cross)
{
    guint8 games[ARPAD_MAX_ROUND + 1] = { 0 };
    guint count = 0;

    for (guint line = 0; line < cross->reporter->lines->len; line++) {
        const ArpadSeats seats = get_seats(cross, line);

        for (guint i = 0; i < seats.count; i++) {
            const guint round = get_game(cross, seats.at[i])->round;

            if (round == 0 || ++games[round] > MOST_IN_ROUND)
                return 0;
            cross->columns[round] = 1;
        }
        for (guint i = 0; i < seats.count; i++)
            games[get_game(cross, seats.at[i])->round] = 0;
    }
    for (guint round = 1; round <= ARPAD_MAX_ROUND; round++)
        cross->columns[round] = cross->columns[round] != 0 ? ++count : 0;
    return count;
}

static void
choose_layout(Cross *cross)
{
    const ArpadEvent *event = cross->reporter->event;
    const guint players = cross->reporter->lines->len;
    const guint rounds = number_rounds(cross);

    if (players > 2 && event->games->len > 0 && is_among_players(event) &&
        ((rounds == 0 && players <= SMALL_LEAGUE) || is_round_robin(cross))) {
        cross->layout = LAYOUT_MATRIX;
        cross->n_columns = players;
    } else if (rounds > 0) {
        cross->layout = LAYOUT_ROUNDS;
        cross->n_columns = rounds;
    } else {
        cross->layout = LAYOUT_GAMES;
        for (guint line = 0; line < players; line++)
            cross->n_columns = MAX(cross->n_columns, get_seats(cross, line).count);
    }
}

static void
append_sign(Cross *cross, GString *text, Sign sign, const char *letters)
{
    cross->used[sign] = true;
    g_string_append(text, letters);
}

static void
append_opponent(Cross *cross, GString *text, const ArpadGame *game, guint side)
{
    const ArpadSide *opponent = &game->sides[!side];

    if (opponent->kind == ARPAD_SIDE_NOBODY) {
        append_sign(cross, text, SIGN_BYE, C_("crosstable", "bye"));
        g_string_append_c(text, ' ');
        return;
    }
    if (opponent->kind == ARPAD_SIDE_LISTED)
        g_string_append_printf(text, "%u", cross->lines[opponent->who] + 1);
    else
        append_sign(cross, text, SIGN_OUTSIDER, "X");
    if (game->colours_known) {
        /* Translators: one letter each, for White and for Black. An exported table is read back
         * with w and b, w and s, or b and n. */
        append_sign(cross, text, SIGN_COLOUR, side == 0 ? C_("colour", "w") : C_("colour", "b"));
    } else {
        append_sign(cross, text, SIGN_NO_COLOUR, "·");
    }
}

static void
append_result(Cross *cross, GString *text, const ArpadGame *game, ArpadScore score)
{
    static const char *const points[ARPAD_N_SCORES] = { "0", "½", "1" };

    if (game->kind == ARPAD_GAME_PENDING)
        append_sign(cross, text, SIGN_PENDING, "?");
    else if (game->kind == ARPAD_GAME_FORFEIT && score != ARPAD_SCORE_DRAW)
        append_sign(cross, text, SIGN_FORFEIT, score == ARPAD_SCORE_WIN ? "+" : "−");
    else
        g_string_append(text, points[score]);
}

/* A missing rating shows in its own column, and needs no mark on each game. */
static bool
is_set_aside(const Cross *cross, ArpadSeat seat)
{
    ArpadSideFigures sides[2];

    arpad_ratings_get_game(cross->reporter->ratings, seat.game, sides);

    const ArpadReason reason = sides[seat.side].reason;

    /* Half a point has no sign for a forfeit. */
    if (reason == ARPAD_REASON_FORFEIT)
        return get_game(cross, seat)->sides[seat.side].score == ARPAD_SCORE_DRAW;

    return arpad_game_was_played(get_game(cross, seat)) && reason != ARPAD_REASON_RATED &&
           reason != ARPAD_REASON_UNRATED_OPPONENT && reason != ARPAD_REASON_UNRATED_PLAYER;
}

static void
enter_game(Cross *cross, Cell *cell, ArpadSeat seat)
{
    const ArpadGame *game = get_game(cross, seat);
    const ArpadScore score = game->sides[seat.side].score;

    cell->games++;
    cell->results += game->kind != ARPAD_GAME_PENDING;
    cell->points += arpad_score_points(score);
    if (cell->games > 1)
        g_string_append(cell->text, cell->last_set_aside ? "° " : " ");
    cell->last_set_aside = is_set_aside(cross, seat);
    cell->any_set_aside |= cell->last_set_aside;
    if (cross->layout != LAYOUT_MATRIX)
        append_opponent(cross, cell->text, game, seat.side);
    append_result(cross, cell->text, game, score);
}

static void
enter_games(Cross *cross, Cell *cells, ArpadSeats seats)
{
    for (guint i = 0; i < seats.count; i++) {
        const ArpadSeat seat = seats.at[i];
        const ArpadGame *game = get_game(cross, seat);

        if (cross->layout == LAYOUT_GAMES)
            enter_game(cross, &cells[i], seat);
        else if (cross->layout == LAYOUT_ROUNDS)
            enter_game(cross, &cells[cross->columns[game->round] - 1], seat);
        else if (!is_free_round(game))
            enter_game(cross, &cells[cross->lines[game->sides[!seat.side].who]], seat);
    }
}

/* Leaves the cell empty for the next line. */
static void
add_cell(Cross *cross, ArpadTable *table, Cell *cell, bool own)
{
    const ArpadText points = arpad_text_points(cell->points);

    if (cell->games > MOST_MEETINGS) {
        cross->used[SIGN_TOTAL] = true;
        g_string_printf(cell->text, _("%s of %u"), points.str, cell->results);
    }
    if (g_str_equal(cell->text->str, points.str))
        arpad_table_add_figure(table, points);
    else
        arpad_table_add_cell(table, own ? ARPAD_TABLE_DIAGONAL : cell->text->str);
    arpad_reporter_mark(cross->reporter, table, ARPAD_MARK_NOT_RATED,
                        cell->games > MOST_MEETINGS ? cell->any_set_aside : cell->last_set_aside);
    cross->reporter->marked[ARPAD_MARK_NOT_RATED] |= cell->any_set_aside;
    *cell = (Cell){ g_string_truncate(cell->text, 0) };
}

static void
add_columns(const Cross *cross, ArpadTable *table)
{
    const bool by_round = cross->layout == LAYOUT_ROUNDS;

    /* Translators: short for number. */
    arpad_table_add_column(table, _("No."), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Name"), ARPAD_COLUMN_WORDS);
    table->naming_columns = table->columns->len;
    arpad_table_add_column(table, _("Rating"), ARPAD_COLUMN_FIGURES);
    for (guint i = 1; i <= (by_round ? ARPAD_MAX_ROUND : cross->n_columns); i++) {
        if (by_round && cross->columns[i] == 0)
            continue;

        /* Translators: the head of a round's column, as short as can be. */
        g_autofree char *head = g_strdup_printf(by_round ? _("R%u") : "%u", i);

        arpad_table_add_column(table, head, ARPAD_COLUMN_CODES);
        g_array_index(table->columns, ArpadColumn, table->columns->len - 1).grid =
            cross->layout == LAYOUT_MATRIX ? ARPAD_GRID_RESULTS : ARPAD_GRID_GAMES;
    }
    arpad_table_add_column(table, _("Points"), ARPAD_COLUMN_KEY_FIGURES);
    arpad_table_add_column(table, _("Rank"), ARPAD_COLUMN_FIGURES);
    arpad_table_add_column(table, _("Change"), ARPAD_COLUMN_FIGURES);
}

static void
add_rows(Cross *cross, ArpadTable *table)
{
    ArpadReporter *reporter = cross->reporter;
    g_autofree Cell *cells = g_new0(Cell, cross->n_columns);

    for (guint i = 0; i < cross->n_columns; i++)
        cells[i].text = g_string_new(NULL);
    for (guint line = 0; line < reporter->lines->len; line++) {
        const ArpadPlayerFigures *figures = arpad_reporter_get_figures(reporter, line);

        arpad_table_add_figure(table, arpad_text_whole(line + 1));
        arpad_reporter_add_name(reporter, table, line);
        /* To a club, a player's rating is the latest. */
        if (reporter->method == ARPAD_METHOD_LADDER)
            arpad_reporter_add_new_rating(reporter, table, line);
        else
            arpad_table_add_figure(table, arpad_text_rating(figures->rating));
        enter_games(cross, cells, get_seats(cross, line));
        for (guint i = 0; i < cross->n_columns; i++)
            add_cell(cross, table, &cells[i], cross->layout == LAYOUT_MATRIX && i == line);
        arpad_table_add_figure(table, arpad_text_points(figures->points));
        arpad_table_add_figure(table,
                               arpad_text_whole(arpad_reporter_get_line(reporter, line)->rank));
        arpad_reporter_add_change(reporter, table, line);
    }
    for (guint i = 0; i < cross->n_columns; i++)
        g_string_free(cells[i].text, TRUE);
}

static void
add_key(const Cross *cross)
{
    static const struct {
        const char *example;
        const char *meaning;
    } signs[N_SIGNS] = {
        [SIGN_COLOUR] = { N_("2w1"), N_("Played No. 2 with White (b: Black), and scored 1.") },
        [SIGN_NO_COLOUR] = { "2·1", N_("Played No. 2, and scored 1.") },
        [SIGN_OUTSIDER] = { "X", N_("An opponent from outside the event.") },
        [SIGN_FORFEIT] = { "+ −", N_("Won or lost by forfeit.") },
        [SIGN_BYE] = { N_("bye 1"), N_("No opponent, and the points given.") },
        [SIGN_PENDING] = { "?", N_("No result yet.") },
        [SIGN_TOTAL] = { N_("4½ of 7"), N_("The points from that many games.") },
    };
    static const char *const layouts[] = {
        [LAYOUT_MATRIX] = N_("Each row has a player’s results against the numbers at the top."),
        [LAYOUT_ROUNDS] = N_("Opponents have the numbers that this table gives them."),
        [LAYOUT_GAMES] = N_("Each row has a player’s games in the order that they were played. "
                            "Opponents have the numbers that this table gives them."),
    };

    for (int sign = 0; sign < N_SIGNS; sign++) {
        if (cross->used[sign])
            arpad_report_add_to_key(cross->reporter->report, _(signs[sign].example),
                                    _(signs[sign].meaning));
    }
    arpad_report_add_note(cross->reporter->report, _(layouts[cross->layout]));
}

void
arpad_reporter_add_crosstable(ArpadReporter *reporter)
{
    g_autoptr(ArpadSeating) seating = arpad_seating_new(reporter->event);
    g_autofree guint *lines = g_new0(guint, reporter->event->players->len);
    Cross cross = { reporter, seating, lines };

    for (guint line = 0; line < reporter->lines->len; line++)
        lines[arpad_reporter_get_line(reporter, line)->player] = line;
    choose_layout(&cross);
    if ((guint64)cross.n_columns * reporter->lines->len > MOST_CELLS) {
        arpad_report_add_warning(reporter->report,
                                 _("This event is too large for a crosstable, which may have "
                                   "5,000,000 cells. Slips list each player’s games."));
        return;
    }

    ArpadTable *table = arpad_report_add_table(reporter->report, ARPAD_TABLE_MAIN, NULL);

    add_columns(&cross, table);
    add_rows(&cross, table);
    add_key(&cross);
}
