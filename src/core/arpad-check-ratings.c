/* Ratings that look mistyped. No scale is assumed outside FIDE: a rating is odd when a wide gap
 * parts it, and few others, from the field. */
#include "arpad-checks-private.h"

enum {
    SCALE = ARPAD_MAX_RATING - ARPAD_MIN_RATING + 1,
    WIDE_GAP = 1000,
    /* With a digit dropped, a rating of four digits comes out under this. Then less of a gap
     * will do, in a field of such ratings. */
    SHORT_OF_A_DIGIT = 300,
    GAP_FOR_A_DIGIT = 400,
    FOUR_DIGITS = 1000,
    ABOVE_ANY_HUMAN = 3000,
    /* Fewer are no field, as with a master and an amateur: only the two bounds above count. */
    SMALLEST_FIELD = 5,
    PLAYERS_PER_STRAY = 10,
};

/* How many there are of each whole rating, which sorts them in linear time. */
typedef struct {
    guint counts[SCALE];
    guint size;
    int middle;
} Field;

static guint
count_at(const Field *field, int rating)
{
    return field->counts[rating - ARPAD_MIN_RATING];
}

static void
enter(Field *field, double rating)
{
    if (!arpad_has(rating))
        return;
    field->counts[CLAMP(lround(rating), ARPAD_MIN_RATING, ARPAD_MAX_RATING) - ARPAD_MIN_RATING]++;
    field->size++;
}

/* The rating in this place from the lowest, which is 0. */
static int
find_in_order(const Field *field, guint place)
{
    int rating = ARPAD_MIN_RATING;

    for (guint passed = count_at(field, rating); passed <= place; passed += count_at(field, rating))
        rating++;
    return rating;
}

/* Of two in the middle, the likelier one. */
static int
find_middle(const Field *field)
{
    const int low = find_in_order(field, (field->size - 1) / 2);
    const int high = find_in_order(field, field->size / 2);

    return ARPAD_DEFAULT_START_RATING - low < high - ARPAD_DEFAULT_START_RATING ? low : high;
}

static bool
is_cut_off(const Field *field, int rating, int neighbour)
{
    const int gap = ABS(rating - neighbour);

    if (rating < SHORT_OF_A_DIGIT && field->middle >= FOUR_DIGITS && gap > GAP_FOR_A_DIGIT)
        return true;
    return gap > WIDE_GAP && (field->size >= SMALLEST_FIELD || rating > ABOVE_ANY_HUMAN);
}

/* The last rating that belongs to the field, going out from its middle by a `step` of 1 or -1. */
static int
find_edge(const Field *field, int step)
{
    const int end = step > 0 ? ARPAD_MAX_RATING + 1 : ARPAD_MIN_RATING - 1;
    guint beyond = 0;
    int edge = field->middle;

    for (int rating = edge + step; rating != end; rating += step)
        beyond += count_at(field, rating);
    for (int rating = edge + step; rating != end; rating += step) {
        if (count_at(field, rating) == 0)
            continue;
        /* Many beyond a gap are another section, not slips. */
        if (beyond <= MAX(2, field->size / PLAYERS_PER_STRAY) && is_cut_off(field, rating, edge))
            break;
        beyond -= count_at(field, rating);
        edge = rating;
    }
    return edge;
}

/* The side of the game that is an outside opponent, or -1. */
static int
find_outsider(const ArpadGame *game)
{
    if (game->sides[0].kind == ARPAD_SIDE_OUTSIDE)
        return 0;
    return game->sides[1].kind == ARPAD_SIDE_OUTSIDE ? 1 : -1;
}

/* Through the games, as the event keeps outsiders whose game is gone. None without one. */
static double
get_outside_rating(const ArpadEvent *event, guint index)
{
    const ArpadGame *game = arpad_event_get_game(event, index);
    const int side = find_outsider(game);

    return side >= 0 ? arpad_event_get_outsider(event, &game->sides[side])->rating : ARPAD_NONE;
}

static bool
is_outside(double rating, int lowest, int highest)
{
    return round(rating) < lowest || round(rating) > highest;
}

void
arpad_checks_find_odd_ratings(ArpadChecks *checks)
{
    const ArpadEvent *event = checks->event;
    const guint games = event->outsiders->len > 0 ? event->games->len : 0;
    g_autofree Field *field = g_new0(Field, 1);

    /* Those who begin at the start rating are of the field too. */
    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        if (arpad_event_get_player(event, id) != NULL)
            enter(field, arpad_ratings_get_player(checks->ratings, id)->rating);
    }
    for (guint i = 0; i < games; i++)
        enter(field, get_outside_rating(event, i));
    if (field->size == 0)
        return;
    field->middle = find_middle(field);

    const int ceiling =
        arpad_method_is_fide(event->details.rules.method) ? ABOVE_ANY_HUMAN : ARPAD_MAX_RATING;
    const int lowest = find_edge(field, -1);
    const int highest = find_edge(field, 1);

    for (ArpadPlayerId id = 0; id < event->players->len; id++) {
        const ArpadPlayer *player = arpad_event_get_player(event, id);

        if (player != NULL && is_outside(player->rating, lowest, MIN(highest, ceiling)))
            arpad_checks_add(checks, ARPAD_FINDING_RATING, id);
    }
    for (guint i = 0; i < games; i++) {
        if (!is_outside(get_outside_rating(event, i), lowest, MIN(highest, ceiling)))
            continue;

        const ArpadGame *game = arpad_event_get_game(event, i);
        const ArpadPlayerId player = game->sides[!find_outsider(game)].who;

        arpad_checks_point_at(checks, arpad_checks_add(checks, ARPAD_FINDING_RATING, player), i);
    }
}
