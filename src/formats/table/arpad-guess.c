/* Settles what the heads leave open, with the help of the cells below them. */
#include "arpad-profile.h"

typedef struct {
    ArpadLayout *layout;
    ArpadLook *looks; /* by column */
} Guess;

/* Whether neither its head nor an earlier guess has spoken for the column. */
static bool
is_open(const ArpadLayout *layout, guint column)
{
    return layout->columns[column].meaning == ARPAD_MEANING_NONE &&
           layout->columns[column].head.rank == ARPAD_HEAD_UNKNOWN;
}

/* Counts the open columns of this look, and gives the first two. */
static guint
find_open(const Guess *guess, ArpadLook look, guint found[2])
{
    guint count = 0;

    for (guint i = 0; i < guess->layout->width; i++) {
        if (is_open(guess->layout, i) && guess->looks[i] == look && count++ < 2)
            found[count - 1] = i;
    }
    return count;
}

static void
set_guessed(ArpadLayout *layout, guint column, ArpadMeaning meaning)
{
    arpad_layout_set(layout, column, meaning);
    layout->columns[column].guessed = true;
}

/* If the meaning has no column yet, and just one is fit for it. */
static void
guess_single(const Guess *guess, ArpadLook look, ArpadMeaning meaning)
{
    guint found[2];

    if (!arpad_layout_has(guess->layout, meaning) && find_open(guess, look, found) == 1)
        set_guessed(guess->layout, found[0], meaning);
}

static void
replace_all(ArpadLayout *layout, ArpadMeaning old, ArpadMeaning meaning)
{
    while (arpad_layout_has(layout, old))
        arpad_layout_set(layout, layout->at[old], meaning);
}

static guint
count_meaning(const ArpadLayout *layout, ArpadMeaning meaning)
{
    guint count = 0;

    for (guint i = 0; i < layout->width; i++)
        count += layout->columns[i].meaning == meaning;
    return count;
}

/* A matrix whose heads are names or letters, or that has none. */
static void
guess_matrix(ArpadLayout *layout)
{
    for (guint step = 1; step <= 2; step++) {
        for (guint first = 1; first < layout->width; first++) {
            if (!is_open(layout, first) || !arpad_profile_is_matrix(layout, first, step))
                continue;
            for (guint i = first; i < MIN(layout->width, first + step * layout->body->len); i++)
                arpad_layout_set(layout, i, ARPAD_MEANING_MATRIX_CELL);
            return;
        }
    }
}

/* The heads 1, 2, 3 stand over rounds, or over opponents with one column or two for each. */
static void
settle_numbered_columns(const Guess *guess)
{
    ArpadLayout *layout = guess->layout;
    const guint first = layout->at[ARPAD_MEANING_MATRIX_CELL];
    bool rounds = false;
    bool from_one = false;

    for (guint i = 0; i < layout->width; i++) {
        from_one |= layout->columns[i].head.number == 1;
        if (guess->looks[i] != ARPAD_LOOK_ROUND_CELLS)
            continue;
        rounds |= layout->columns[i].meaning == ARPAD_MEANING_MATRIX_CELL;
        if (is_open(layout, i))
            arpad_layout_set(layout, i, ARPAD_MEANING_ROUND_CELL);
    }
    if (rounds) {
        replace_all(layout, ARPAD_MEANING_MATRIX_CELL, ARPAD_MEANING_ROUND_CELL);
    } else if (arpad_layout_has(layout, ARPAD_MEANING_ROUND_CELL) ||
               (first != ARPAD_NO_COLUMN && !from_one)) {
        replace_all(layout, ARPAD_MEANING_MATRIX_CELL, ARPAD_MEANING_NONE);
    } else if (first == ARPAD_NO_COLUMN) {
        guess_matrix(layout);
    } else if (arpad_row_get(layout->header, first + 1).len == 0) {
        for (guint i = first; i + 1 < layout->width && layout->columns[i].head.number != 0; i += 2)
            arpad_layout_set(layout, i + 1, ARPAD_MEANING_MATRIX_CELL);
    }
}

/* A round of byes alone, between others, must not shift those after it. */
static void
fill_between_rounds(const Guess *guess)
{
    ArpadLayout *layout = guess->layout;
    guint last = layout->width;

    while (last > 0 && layout->columns[last - 1].meaning != ARPAD_MEANING_ROUND_CELL)
        last--;
    for (guint i = layout->at[ARPAD_MEANING_ROUND_CELL]; i < last && layout->header == NULL; i++) {
        if (guess->looks[i] == ARPAD_LOOK_EMPTY)
            arpad_layout_set(layout, i, ARPAD_MEANING_ROUND_CELL);
    }
}

/* Pairing lists head both sides “Name”, and a player's own record has an “Opponent”. */
static void
find_sides(const Guess *guess)
{
    ArpadLayout *layout = guess->layout;
    const guint names = count_meaning(layout, ARPAD_MEANING_NAME);
    guint found[2];
    const bool scored = find_open(guess, ARPAD_LOOK_RESULTS, found) == 1 ||
                        (arpad_layout_has(layout, ARPAD_MEANING_RESULT) &&
                         guess->looks[layout->at[ARPAD_MEANING_RESULT]] == ARPAD_LOOK_RESULTS);

    if (names == 1 && arpad_layout_has(layout, ARPAD_MEANING_PLAYER_2)) {
        replace_all(layout, ARPAD_MEANING_NAME, ARPAD_MEANING_PLAYER_1);
    } else if (names == 2 && (scored || arpad_layout_has(layout, ARPAD_MEANING_RESULT))) {
        arpad_layout_set(layout, layout->at[ARPAD_MEANING_NAME], ARPAD_MEANING_WHITE);
        arpad_layout_set(layout, layout->at[ARPAD_MEANING_NAME], ARPAD_MEANING_BLACK);
    } else if (names == 0 && layout->content == ARPAD_CONTENT_OTHER_TABLE) {
        const bool lone_scores = arpad_layout_has(layout, ARPAD_MEANING_RESULT) ||
                                 find_open(guess, ARPAD_LOOK_SCORES, found) == 1;

        if ((scored || lone_scores) && find_open(guess, ARPAD_LOOK_NAMES, found) == 2) {
            set_guessed(layout, found[0], scored ? ARPAD_MEANING_WHITE : ARPAD_MEANING_PLAYER_1);
            set_guessed(layout, found[1], scored ? ARPAD_MEANING_BLACK : ARPAD_MEANING_PLAYER_2);
        }
    }
}

/* Two ratings are the sides' in their order, and a single one is that of the side before it. */
static void
share_ratings(const Guess *guess, const ArpadMeaning sides[2])
{
    ArpadLayout *layout = guess->layout;
    const bool reversed = layout->at[sides[0]] > layout->at[sides[1]];
    const ArpadMeaning ratings[] = { ARPAD_MEANING_RATING_1, ARPAD_MEANING_RATING_2 };
    guint count = count_meaning(layout, ARPAD_MEANING_RATING);
    guint found[2];

    if (count == 0 && layout->n_heads < 2 && find_open(guess, ARPAD_LOOK_RATINGS, found) == 2) {
        set_guessed(layout, found[0], ARPAD_MEANING_RATING);
        set_guessed(layout, found[1], ARPAD_MEANING_RATING);
        count = 2;
    }
    for (guint i = 0; i < count && count <= 2; i++) {
        const guint column = layout->at[ARPAD_MEANING_RATING];
        bool later = count == 2 ? i == 1 : column > layout->at[sides[!reversed]];

        if (count == 1 && arpad_layout_has(layout, ratings[later != reversed]))
            later = !later;
        arpad_layout_set(layout, column, ratings[later != reversed]);
    }
}

static void
settle_games(const Guess *guess, const ArpadMeaning sides[2])
{
    ArpadLayout *layout = guess->layout;
    guint found[2];

    /* Beside a result, each side's points are those of the standings. */
    for (guint i = 0; i < layout->width; i++) {
        if (layout->columns[i].meaning == ARPAD_MEANING_RESULT &&
            layout->columns[i].head.rank == ARPAD_HEAD_STRONG)
            replace_all(layout, ARPAD_MEANING_SCORE_2, ARPAD_MEANING_NONE);
    }
    share_ratings(guess, sides);
    guess_single(guess, ARPAD_LOOK_RESULTS, ARPAD_MEANING_RESULT);
    if (!arpad_layout_has(layout, ARPAD_MEANING_WINNER))
        guess_single(guess, ARPAD_LOOK_SCORES, ARPAD_MEANING_RESULT);
    guess_single(guess, ARPAD_LOOK_DATES, ARPAD_MEANING_DATE);
    if (layout->n_heads < 2 && find_open(guess, ARPAD_LOOK_ROUNDS, found) == 1 &&
        found[0] < layout->at[sides[0]])
        guess_single(guess, ARPAD_LOOK_ROUNDS, ARPAD_MEANING_ROUND);
    for (guint i = 0; i < layout->width; i++) {
        if (is_open(layout, i) && arpad_profile_has_remark(layout, i))
            set_guessed(layout, i, ARPAD_MEANING_REMARK);
    }
    if (sides[0] != ARPAD_MEANING_PLAYER_1)
        replace_all(layout, ARPAD_MEANING_COLOUR, ARPAD_MEANING_NONE);
}

static void
settle_players(const Guess *guess)
{
    ArpadLayout *layout = guess->layout;
    const bool last = arpad_layout_has(layout, ARPAD_MEANING_LAST_NAME);
    const bool first = arpad_layout_has(layout, ARPAD_MEANING_FIRST_NAME);
    const bool named = layout->content != ARPAD_CONTENT_OTHER_TABLE;
    const bool results = arpad_layout_has(layout, ARPAD_MEANING_ROUND_CELL) ||
                         arpad_layout_has(layout, ARPAD_MEANING_MATRIX_CELL);
    guint found[2];

    /* “Name, Vorname” and “Nome, Cognome” */
    if (last != first && arpad_layout_has(layout, ARPAD_MEANING_NAME))
        arpad_layout_set(layout, layout->at[ARPAD_MEANING_NAME],
                         last ? ARPAD_MEANING_FIRST_NAME : ARPAD_MEANING_LAST_NAME);
    guess_single(guess, ARPAD_LOOK_RATINGS, ARPAD_MEANING_RATING);
    if (layout->header == NULL && find_open(guess, ARPAD_LOOK_RATINGS, found) == 0)
        guess_single(guess, ARPAD_LOOK_YEARS, ARPAD_MEANING_RATING);
    if (!arpad_layout_has(layout, ARPAD_MEANING_TITLE) &&
        find_open(guess, ARPAD_LOOK_TITLES, found) == 1)
        arpad_layout_set(layout, found[0], ARPAD_MEANING_TITLE);
    if (layout->header == NULL)
        guess_single(guess, ARPAD_LOOK_FEDERATIONS, ARPAD_MEANING_FEDERATION);

    /* Two columns of single words may be last and first names, or two players. */
    const guint names = find_open(guess, ARPAD_LOOK_NAMES, found);

    if (!named && names > 0 && (results || arpad_layout_has(layout, ARPAD_MEANING_RATING)) &&
        (names == 1 || arpad_profile_has_full_names(layout, found[0])))
        set_guessed(layout, found[0], ARPAD_MEANING_NAME);
}

/* Games in columns that were not understood must not pass for a list of players. */
static bool
has_stray_results(const Guess *guess)
{
    for (guint i = 0; i < guess->layout->width; i++) {
        if (guess->looks[i] == ARPAD_LOOK_RESULTS)
            return true;
    }
    return false;
}

static guint
rank_column(const Guess *guess, guint column)
{
    const bool empty = guess->looks[column] == ARPAD_LOOK_EMPTY &&
                       guess->layout->columns[column].meaning == ARPAD_MEANING_RATING;

    return empty ? 0 : 1 + guess->layout->columns[column].head.rank;
}

/* Leaves each meaning its best column, and none if the table's shape has no use for it. */
static void
drop_unused(const Guess *guess)
{
    ArpadLayout *layout = guess->layout;
    const ArpadContent content = layout->content;

    for (guint i = 0; i < layout->width; i++) {
        const ArpadMeaning meaning = layout->columns[i].meaning;
        const guint rival = layout->at[meaning];
        const bool of_games = meaning >= ARPAD_MEANING_WHITE;

        if (meaning == ARPAD_MEANING_NONE)
            continue;
        if ((content != ARPAD_CONTENT_OTHER_TABLE &&
             of_games != (content == ARPAD_CONTENT_GAMES)) ||
            (meaning == ARPAD_MEANING_NUMBER &&
             !arpad_layout_has(layout, ARPAD_MEANING_ROUND_CELL)))
            arpad_layout_set(layout, i, ARPAD_MEANING_NONE);
        else if (rival != i && meaning != ARPAD_MEANING_ROUND_CELL &&
                 meaning != ARPAD_MEANING_MATRIX_CELL && meaning != ARPAD_MEANING_REMARK)
            arpad_layout_set(layout, rank_column(guess, i) > rank_column(guess, rival) ? rival : i,
                             ARPAD_MEANING_NONE);
    }
}

void
arpad_layout_guess(ArpadLayout *layout)
{
    g_autofree ArpadLook *looks = g_new0(ArpadLook, layout->width + 1);
    const Guess guess = { layout, looks };
    ArpadMeaning sides[2];

    for (guint i = 0; i < layout->width; i++)
        looks[i] = arpad_profile_column(layout, i);
    if (layout->content != ARPAD_CONTENT_GAMES) {
        settle_numbered_columns(&guess);
        fill_between_rounds(&guess);
    }
    if (!arpad_layout_has(layout, ARPAD_MEANING_ROUND_CELL) &&
        !arpad_layout_has(layout, ARPAD_MEANING_MATRIX_CELL))
        find_sides(&guess);
    if (arpad_layout_find_sides(layout, sides))
        settle_games(&guess, sides);
    else
        settle_players(&guess);
    if (layout->content == ARPAD_CONTENT_PLAYERS && has_stray_results(&guess)) {
        for (ArpadMeaning name = ARPAD_MEANING_NAME; name <= ARPAD_MEANING_FIRST_NAME; name++)
            replace_all(layout, name, ARPAD_MEANING_NONE);
    }
    drop_unused(&guess);
}
