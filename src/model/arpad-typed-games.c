#include "arpad-typed-games.h"

#include "arpad-adjustment-edits.h"
#include "arpad-date-text.h"
#include "arpad-name.h"
#include "arpad-pending.h"
#include "arpad-player-edits.h"
#include "arpad-proposal.h"
#include "arpad-refusal.h"
#include "arpad-result-line.h"
#include "arpad-schedule-edits.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    MOST_CANDIDATES = 3,
    MOST_NAMED = 8,
};

/* One attempt at the whole text. */
typedef struct {
    ArpadTyped *typed;
    ArpadDocument *document;
    ArpadEdit *edit;
    const ArpadEvent *event;
    ArpadRoster *roster;
    ArpadNear *near;
    ArpadPending *pending;

    ArpadSitting sitting;
    bool proposing; /* the text decides the method, so only its own lines give rounds and dates */
    GArray *added;  /* ArpadGame */
    GArray *adjustments; /* ArpadAdjustment: the event's and then the new, or NULL for no new */
    guint n_slots;       /* for players, before it */
    guint n_players;
    guint next_number; /* or 0 until it is needed */
} Attempt;

static void
clear_candidate(gpointer data)
{
    g_free(((ArpadCandidate *)data)->name);
}

static void
add_candidates(Attempt *attempt, const GArray *ids)
{
    GArray *candidates = attempt->typed->candidates;

    for (guint i = 0; i < ids->len && candidates->len < MOST_CANDIDATES; i++) {
        const ArpadPlayerId id = g_array_index(ids, ArpadPlayerId, i);
        const ArpadCandidate candidate = { id, arpad_words_player(
                                                   arpad_event_get_player(attempt->event, id)) };

        g_array_append_val(candidates, candidate);
    }
}

/* A name that is typed into a game may also be the start of a known one. */
static bool
is_doubtful(Attempt *attempt, const char *name, bool in_game)
{
    g_autoptr(GArray) near = arpad_near_find(attempt->near, name);

    add_candidates(attempt, near);
    if (near->len == 0 && in_game && !arpad_typed_is_list(attempt->typed)) {
        g_autoptr(GArray) fitting = arpad_names_complete(
            arpad_document_get_names(attempt->document), name, ARPAD_NO_PLAYER, MOST_CANDIDATES);

        add_candidates(attempt, fitting);
    }
    return attempt->typed->candidates->len > 0;
}

static bool
found_player(Attempt *attempt, const char *name, ArpadPlayerId *id)
{
    if (!arpad_check_player_count(attempt->n_players + 1, &attempt->typed->error))
        return false;

    /* Working out the next number reads every player, so it is done once. */
    if (attempt->next_number == 0)
        attempt->next_number = arpad_event_next_number(attempt->event);
    while (arpad_roster_find_number(attempt->roster, attempt->next_number) != ARPAD_NO_PLAYER)
        attempt->next_number = attempt->next_number % ARPAD_MAX_START_NUMBER + 1;

    g_autoptr(ArpadPlayer) player = arpad_player_new(attempt->next_number, name, ARPAD_NONE);

    *id = arpad_edit_add_player(attempt->edit, player);
    attempt->n_players++;
    g_ptr_array_add(attempt->typed->founded, g_strdup(name));
    return true;
}

/* Gives a new name its player. False for a question or an error. */
static bool
resolve(Attempt *attempt, ArpadLineName *name, bool in_game)
{
    if (name->player != ARPAD_NO_PLAYER || name->text.len == 0)
        return true;

    ArpadTyped *typed = attempt->typed;
    g_autofree char *tidy = arpad_slice_tidy(name->text);
    g_autofree char *key = arpad_name_key(tidy);
    gpointer answer = NULL;

    if (g_hash_table_lookup_extended(typed->answers, key, NULL, &answer)) {
        name->player = GPOINTER_TO_UINT(answer);
    } else if (!typed->trusting && is_doubtful(attempt, tidy, in_game)) {
        typed->doubted = g_steal_pointer(&tidy);
        return false;
    }
    return name->player != ARPAD_NO_PLAYER || found_player(attempt, tidy, &name->player);
}

static bool
take_adjustment(Attempt *attempt, ArpadAdjustment adjustment)
{
    if (attempt->adjustments == NULL)
        attempt->adjustments = g_array_copy(attempt->event->adjustments);
    g_array_append_val(attempt->adjustments, adjustment);
    return arpad_check_adjustment_count(attempt->adjustments->len, &attempt->typed->error);
}

static bool
take_player(Attempt *attempt, const ArpadResultLine *line)
{
    const ArpadPlayerId id = line->names[0].player;
    ArpadPlayer player = *arpad_event_get_player(attempt->event, id);

    /* The rating that a ladder began with is no news, and another one holds from now on. */
    if (id < attempt->n_slots && arpad_has_past(attempt->document, id) &&
        arpad_has(player.rating)) {
        const ArpadAdjustment adjustment = {
            id,
            attempt->sitting.date != 0 ? attempt->sitting.date : arpad_date_today(),
            line->rating != player.rating ? line->rating : ARPAD_NONE,
            line->k != player.k ? line->k : ARPAD_NONE,
        };

        return arpad_adjustment_is_empty(&adjustment) || take_adjustment(attempt, adjustment);
    }
    player.rating = line->rating;
    player.k = arpad_or(line->k, player.k);
    arpad_edit_set_player(attempt->edit, id, &player);
    return true;
}

static void
fill_in(Attempt *attempt, guint place, const ArpadGame *result)
{
    const guint n_old = attempt->event->games->len;
    ArpadGame *added =
        place >= n_old ? &g_array_index(attempt->added, ArpadGame, place - n_old) : NULL;
    ArpadGame game = added != NULL ? *added : *arpad_event_get_game(attempt->event, place);

    arpad_game_copy_result(&game, result);
    if (added != NULL) {
        *added = game;
    } else {
        arpad_edit_set_game(attempt->edit, place, &game);
        attempt->typed->last_game = game.id;
    }
}

static bool
take_game(Attempt *attempt, const ArpadResultLine *line)
{
    ArpadTyped *typed = attempt->typed;
    ArpadGame game = arpad_result_line_to_game(line);
    guint place = attempt->event->games->len + attempt->added->len;

    game.round = attempt->sitting.round;
    game.date = attempt->sitting.date;
    typed->n_games++;

    /* An answer can make one player of two names. */
    if (!arpad_check_game(&game, &typed->error))
        return false;
    if (game.kind != ARPAD_GAME_PENDING && arpad_pending_take(attempt->pending, &game, &place)) {
        fill_in(attempt, place, &game);
        return true;
    }
    if (typed->on_clash != ARPAD_ON_CLASH_ADD && !arpad_typed_is_list(typed) &&
        arpad_clash_find(attempt->event, &game, &typed->clash)) {
        if (typed->on_clash == ARPAD_ON_CLASH_ASK)
            return false;
        fill_in(attempt, typed->clash.place, &game);
        return true;
    }
    if (!arpad_check_game_count(place + 1, &typed->error))
        return false;
    arpad_pending_add(attempt->pending, &game, place);
    g_array_append_val(attempt->added, game);
    return true;
}

static bool
take_line(Attempt *attempt, ArpadSlice text)
{
    ArpadResultLine line;

    if (!arpad_result_line_parse_typed(text, attempt->roster, &line, &attempt->typed->error))
        return false;

    switch (line.kind) {
    case ARPAD_LINE_COMMENT:
        break;
    case ARPAD_LINE_ROUND:
        attempt->sitting.round = line.round;
        if (line.date != 0)
            attempt->sitting.date = line.date;
        break;
    case ARPAD_LINE_DATE:
        attempt->sitting.date = line.date;
        break;
    case ARPAD_LINE_PLAYER:
        return resolve(attempt, &line.names[0], false) && take_player(attempt, &line);
    case ARPAD_LINE_GAME:
        return resolve(attempt, &line.names[0], true) && resolve(attempt, &line.names[1], true) &&
               take_game(attempt, &line);
    }
    return true;
}

static bool
take_lines(Attempt *attempt)
{
    ArpadTyped *typed = attempt->typed;
    const char *start = typed->text;

    for (typed->line = 1; *start != '\0'; typed->line++) {
        const char *end = start + strcspn(start, "\r\n");

        typed->line_start = start - typed->text;
        typed->line_length = end - start;
        if (!take_line(attempt, arpad_slice(start, end)))
            return false;
        start = end + (g_str_has_prefix(end, "\r\n") ? 2 : *end != '\0');
    }
    return true;
}

static void
take_proposal(Attempt *attempt)
{
    ArpadEvent as_file = *attempt->event;
    ArpadDetails details = attempt->event->details;
    const ArpadDate today = arpad_date_today();
    ArpadClues clues = { 0 };

    as_file.games = attempt->added;
    arpad_clues_look_at(&clues, &as_file);
    details.rules.method = arpad_propose_method(&clues);
    details.start = arpad_earliest_date(&as_file, details.start);
    arpad_edit_set_details(attempt->edit, &details);

    /* Undated games in a ladder are today's, unless some have dates to stay behind. */
    if (details.rules.method != ARPAD_METHOD_LADDER || arpad_earliest_date(&as_file, 0) != 0)
        return;
    for (guint i = 0; i < attempt->added->len; i++)
        g_array_index(attempt->added, ArpadGame, i).date = today;
}

static bool
mends_another_round(const ArpadTyped *typed)
{
    return typed->on_clash == ARPAD_ON_CLASH_MEND &&
           typed->clash.game.round != typed->sitting.round;
}

static void
finish(Attempt *attempt)
{
    ArpadTyped *typed = attempt->typed;
    ArpadSpot spot = ARPAD_NOWHERE;

    if (attempt->adjustments != NULL)
        arpad_put_adjustments(attempt->edit, g_steal_pointer(&attempt->adjustments));
    if (attempt->proposing && attempt->added->len > 0)
        take_proposal(attempt);
    if (attempt->added->len > 0)
        typed->last_game = arpad_insert_games(attempt->edit, (ArpadGame *)attempt->added->data,
                                              attempt->added->len);
    if (!attempt->proposing || attempt->sitting.round != 0 || attempt->sitting.date != 0)
        typed->sitting = attempt->sitting;
    spot.game = typed->last_game;

    /* One stray slip must not send the next ones to its round. */
    if (mends_another_round(typed))
        typed->last_game = 0;

    /* A line such as "Round 2" alone leaves the stand-in where they are. */
    if (attempt->n_players == 0)
        arpad_document_abort(attempt->document, attempt->edit);
    else
        arpad_document_commit(attempt->document, attempt->edit, spot, ARPAD_EDIT_WHOLE);
}

ArpadTyped *
arpad_typed_new(const char *text, ArpadSitting sitting)
{
    ArpadTyped *typed = g_new0(ArpadTyped, 1);

    typed->text = g_strchomp(g_strdup(text));
    typed->sitting = sitting;
    typed->answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    typed->founded = g_ptr_array_new_with_free_func(g_free);
    typed->candidates = g_array_new(FALSE, FALSE, sizeof(ArpadCandidate));
    g_array_set_clear_func(typed->candidates, clear_candidate);
    return typed;
}

void
arpad_typed_free(ArpadTyped *typed)
{
    g_free(typed->text);
    g_hash_table_unref(typed->answers);
    g_ptr_array_unref(typed->founded);
    g_clear_error(&typed->error);
    g_free(typed->doubted);
    g_array_unref(typed->candidates);
    g_free(typed);
}

bool
arpad_typed_is_list(const ArpadTyped *typed)
{
    return strpbrk(typed->text, "\r\n") != NULL;
}

ArpadTypedOutcome
arpad_typed_apply(ArpadTyped *typed, ArpadDocument *document)
{
    const ArpadEvent *event = arpad_document_get_event(document);
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(ArpadGame));
    const bool proposing = arpad_is_blank(document) && arpad_typed_is_list(typed);
    g_autoptr(ArpadPending) pending = arpad_pending_new(event);
    Attempt attempt = {
        .typed = typed,
        .document = document,
        .edit = arpad_document_begin(document),
        .event = event,
        .pending = pending,
        .sitting = proposing ? (ArpadSitting){ 0 } : typed->sitting,
        .proposing = proposing,
        .added = added,
        .n_slots = event->players->len,
    };

    typed->n_games = typed->last_game = 0;
    g_ptr_array_set_size(typed->founded, 0);
    g_array_set_size(typed->candidates, 0);
    g_clear_pointer(&typed->doubted, g_free);
    g_clear_error(&typed->error);

    arpad_drop_stand_in(attempt.edit);
    attempt.n_players = arpad_event_count_players(event);
    attempt.roster = arpad_document_get_roster(document);
    attempt.near = arpad_document_get_near(document);
    if (attempt.n_players == 0)
        arpad_roster_reset(attempt.roster); /* it may know the stand-in's number */

    if (take_lines(&attempt)) {
        finish(&attempt);
        return ARPAD_TYPED_DONE;
    }
    g_clear_pointer(&attempt.adjustments, g_array_unref);
    arpad_document_abort(document, attempt.edit);
    if (typed->error != NULL)
        return ARPAD_TYPED_ERROR;
    return typed->doubted != NULL ? ARPAD_TYPED_QUESTION : ARPAD_TYPED_CLASH;
}

char *
arpad_typed_describe(const ArpadTyped *typed)
{
    const guint founded = typed->founded->len;
    GString *text = g_string_new(NULL);

    if (arpad_typed_is_list(typed))
        g_string_printf(text, ngettext("%u game entered.", "%u games entered.", typed->n_games),
                        typed->n_games);
    if (mends_another_round(typed))
        g_string_printf(text, _("The result is in round %u."), typed->clash.game.round);
    if (founded > 0 && text->len > 0)
        g_string_append_c(text, ' ');
    if (founded > MOST_NAMED) {
        g_string_append_printf(text, ngettext("%u new player.", "%u new players.", founded),
                               founded);
    } else if (founded > 0) {
        g_string_append(text, ngettext("New player:", "New players:", founded));
        for (guint i = 0; i < founded; i++)
            g_string_append_printf(text, "%s %s", i > 0 ? " ·" : "",
                                   (const char *)g_ptr_array_index(typed->founded, i));
    }
    return g_string_free(text, FALSE);
}

void
arpad_typed_answer(ArpadTyped *typed, ArpadPlayerId player)
{
    g_hash_table_insert(typed->answers, arpad_name_key(typed->doubted), GUINT_TO_POINTER(player));
}
