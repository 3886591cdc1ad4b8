#include "arpad-trf-fit.h"

#include "arpad-fide.h"
#include "arpad-name.h"
#include "arpad-player-text.h"
#include "arpad-refusal.h"
#include "arpad-time-control.h"
#include "arpad-trf.h"

#include <glib/gi18n.h>

typedef struct {
    const ArpadRatings *ratings;
    const ArpadEvent *source;
    ArpadEvent *event;
    ArpadLosses *losses;
    ArpadPlayerId *ids; /* in `event`, by those in `source` */
    guint last_number;
} Fit;

/* `owner` is NULL for a detail of the event. */
static void
fit_text(Fit *fit, char **text, const ArpadPlayer *owner)
{
    if (*text == NULL)
        return;

    g_autoptr(GString) line = g_string_new(NULL);

    for (const char *at = *text; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        const GUnicodeType type = g_unichar_type(c);
        const bool breaks = type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
                            type == G_UNICODE_PARAGRAPH_SEPARATOR;

        g_string_append_unichar(line, breaks ? ' ' : c);
    }
    if (!g_str_equal(line->str, *text))
        arpad_losses_add(fit->losses, ARPAD_LOSS_CONTROL, owner);
    g_free(*text);
    *text = arpad_name_tidy(line->str);
}

/* Whether opening the file leads to the event's method, by its time control. */
static bool
is_method_proposed(const ArpadDetails *details)
{
    const ArpadMethod method = details->rules.method;
    const ArpadPace pace = details->time_control != NULL
                               ? arpad_time_control_from_words(details->time_control)
                               : ARPAD_PACE_UNKNOWN;

    if (pace == ARPAD_PACE_UNKNOWN)
        return method == ARPAD_METHOD_FIDE;
    return arpad_method_is_fide(method) && arpad_fide_pace(method) == pace;
}

static void
fit_details(Fit *fit)
{
    ArpadDetails *details = &fit->event->details;
    char **const texts[] = { &details->name, &details->place, &details->federation,
                             &details->time_control, &details->director };

    *details = arpad_details_copy(&fit->source->details);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        fit_text(fit, texts[i], NULL);
    if (!is_method_proposed(details))
        arpad_losses_add(fit->losses, ARPAD_LOSS_METHOD, NULL);
    if (arpad_has(details->rules.k))
        arpad_losses_add(fit->losses, ARPAD_LOSS_EVENT_K, NULL);
    if (fit->source->adjustments->len > 0)
        arpad_losses_add(fit->losses, ARPAD_LOSS_ADJUSTMENT, NULL);
}

static void
fit_name(Fit *fit, ArpadPlayer *player)
{
    fit_text(fit, &player->name, player);
    if (player->name == NULL || g_utf8_strlen(player->name, -1) <= ARPAD_TRF_NAME_WIDTH)
        return;
    arpad_losses_add(fit->losses, ARPAD_LOSS_LONG_NAME, player);
    *g_utf8_offset_to_pointer(player->name, ARPAD_TRF_NAME_WIDTH) = '\0';
    g_strchomp(player->name);
}

static void
fit_rating(Fit *fit, ArpadPlayer *player)
{
    const double whole = round(player->rating);

    if (whole < 1)
        arpad_losses_add(fit->losses, ARPAD_LOSS_LOW_RATING, player);
    else if (!arpad_same(whole, player->rating))
        arpad_losses_add(fit->losses, ARPAD_LOSS_FRACTION, player);
    player->rating = whole < 1 ? ARPAD_NONE : whole;
}

/* False if it had to go: the first letters of a country's name need not be its code. */
static bool
fit_code(char **code)
{
    bool fits = *code == NULL || strlen(*code) <= ARPAD_TRF_CODE_WIDTH;

    for (const char *at = *code; fits && at != NULL && *at != '\0'; at++)
        fits = g_ascii_isalpha(*at);
    if (!fits)
        g_clear_pointer(code, g_free);
    return fits;
}

/* Takes the player. */
static ArpadPlayerId
add_player(Fit *fit, ArpadPlayer *player)
{
    const bool title_fits = fit_code(&player->title);

    if (!fit_code(&player->federation) || !title_fits)
        arpad_losses_add(fit->losses, ARPAD_LOSS_CODE, player);
    arpad_title_tidy(&player->title);
    if (arpad_has(player->k))
        arpad_losses_add(fit->losses, ARPAD_LOSS_K, player);
    if (arpad_career_is_known(player->career) || player->other_games > 0 ||
        player->earlier.games > 0)
        arpad_losses_add(fit->losses, ARPAD_LOSS_PAST, player);
    player->other_games = 0;
    player->earlier = (ArpadEarlierGames){ 0 };
    if (player->club != NULL)
        arpad_losses_add(fit->losses, ARPAD_LOSS_CLUB, NULL);
    g_clear_pointer(&player->club, g_free);
    fit_rating(fit, player);
    fit_name(fit, player);
    fit->last_number = player->number;
    return arpad_event_add_player(fit->event, player);
}

static ArpadSide
fit_side(Fit *fit, ArpadSide side)
{
    if (side.kind == ARPAD_SIDE_NOBODY)
        return (ArpadSide){ .kind = ARPAD_SIDE_NOBODY };
    if (side.kind == ARPAD_SIDE_LISTED)
        return arpad_side_listed(fit->ids[side.who], side.score);

    const ArpadOutsider *outsider = arpad_event_get_outsider(fit->source, &side);
    ArpadPlayer *player = arpad_player_new(fit->last_number + 1, outsider->name, outsider->rating);

    arpad_losses_add(fit->losses, ARPAD_LOSS_OUTSIDER, player);
    return arpad_side_listed(add_player(fit, player), side.score);
}

static void
add_game(Fit *fit, guint index)
{
    ArpadGame game = *arpad_event_get_game(fit->source, index);
    ArpadSideFigures figures[2];

    arpad_ratings_get_game(fit->ratings, index, figures);
    if (figures[0].reason == ARPAD_REASON_PACE || figures[1].reason == ARPAD_REASON_PACE) {
        arpad_losses_add(fit->losses, ARPAD_LOSS_PACE, NULL);
        game.kind = ARPAD_GAME_NOT_RATED;
    }
    for (int side = 0; side < 2; side++)
        game.sides[side] = fit_side(fit, game.sides[side]);
    if (game.sides[0].kind == ARPAD_SIDE_NOBODY)
        arpad_game_swap_sides(&game);
    if (game.sides[1].kind == ARPAD_SIDE_NOBODY) {
        if (game.kind != ARPAD_GAME_BYE)
            arpad_losses_add(fit->losses, ARPAD_LOSS_NOBODY, NULL);
        if (game.kind == ARPAD_GAME_PENDING)
            return;
        game.kind = ARPAD_GAME_BYE;
        game.colours_known = false;
    }
    if (!game.colours_known && arpad_game_was_played(&game))
        arpad_losses_add(fit->losses, ARPAD_LOSS_COLOUR, NULL);
    if (game.kind == ARPAD_GAME_FORFEIT &&
        (game.sides[0].score == ARPAD_SCORE_DRAW || game.sides[1].score == ARPAD_SCORE_DRAW)) {
        arpad_losses_add(fit->losses, ARPAD_LOSS_DRAWN_FORFEIT, NULL);
        game.kind = ARPAD_GAME_NOT_RATED;
    }
    if (game.board != 0)
        arpad_losses_add(fit->losses, ARPAD_LOSS_BOARD, NULL);
    game.board = 0;
    game.pace = ARPAD_PACE_UNKNOWN;
    arpad_event_add_game(fit->event, &game);
}

static guint
count_outsiders(const ArpadEvent *event)
{
    guint count = 0;

    for (guint i = 0; i < 2 * event->games->len; i++)
        count += arpad_event_get_game(event, i / 2)->sides[i % 2].kind == ARPAD_SIDE_OUTSIDE;
    return count;
}

static bool
add_players(Fit *fit, const GArray *players, GError **error)
{
    const guint outsiders = count_outsiders(fit->source);

    if (players->len == 0)
        return arpad_refuse(error, _("A TRF needs at least one player."));
    if (players->len + outsiders > ARPAD_TRF_MAX_NUMBER)
        return arpad_refuse_limit(error,
                                  _("A TRF holds at most %d players, outside opponents included."),
                                  ARPAD_TRF_MAX_NUMBER);

    const ArpadPlayerId last = g_array_index(players, ArpadPlayerId, players->len - 1);
    const bool afresh =
        arpad_event_get_player(fit->source, last)->number + outsiders > ARPAD_TRF_MAX_NUMBER;

    if (afresh)
        arpad_losses_add(fit->losses, ARPAD_LOSS_NUMBERS, NULL);
    for (guint i = 0; i < players->len; i++) {
        const ArpadPlayerId id = g_array_index(players, ArpadPlayerId, i);
        ArpadPlayer *player = arpad_player_copy(arpad_event_get_player(fit->source, id));

        if (afresh)
            player->number = i + 1;
        fit->ids[id] = add_player(fit, player);
    }
    return true;
}

/* Rating the result finds every cause at once: another order of the games, a rounded rating, a
 * missing adjustment. Sums in another order differ in their last bits, which does not count. */
static void
compare_figures(const Fit *fit, const GArray *players)
{
    const double noise = 1e-6;
    g_autoptr(ArpadRatings) ratings = arpad_rate(fit->event);

    for (guint i = 0; i < players->len; i++) {
        const ArpadPlayerId id = g_array_index(players, ArpadPlayerId, i);
        const double before = arpad_ratings_get_player(fit->ratings, id)->new_rating;
        const ArpadPlayerFigures *after = arpad_ratings_get_player(ratings, i);
        const ArpadPlayer *player = arpad_event_get_player(fit->source, id);

        if (arpad_has(before) != arpad_has(after->new_rating) ||
            fabs(before - after->new_rating) > noise)
            arpad_losses_add(fit->losses, ARPAD_LOSS_FIGURES, player);
        if (after->points > ARPAD_TRF_WHOLE_POINTS_FROM && after->points > floor(after->points))
            arpad_losses_add(fit->losses, ARPAD_LOSS_HALF_POINT, player);
    }
}

ArpadEvent *
arpad_trf_fit(const ArpadRatings *ratings, ArpadLosses *losses, GError **error)
{
    const ArpadEvent *source = arpad_ratings_get_event(ratings);
    g_autoptr(GArray) players = arpad_event_list_players(source);
    g_autoptr(ArpadEvent) event = arpad_event_new(source->details.start);
    g_autofree ArpadPlayerId *ids = g_new(ArpadPlayerId, source->players->len);
    Fit fit = { ratings, source, event, losses, ids };

    fit_details(&fit);
    if (!add_players(&fit, players, error))
        return NULL;
    for (guint i = 0; i < source->games->len; i++)
        add_game(&fit, i);
    if (!arpad_trf_fit_rounds(event, losses, error))
        return NULL;
    compare_figures(&fit, players);
    return g_steal_pointer(&event);
}
