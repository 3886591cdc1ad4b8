#include "arpad-pgn-values.h"

#include "arpad-date-text.h"
#include "arpad-memo.h"
#include "arpad-name.h"
#include "arpad-refusal.h"
#include "arpad-result-text.h"
#include "arpad-time-control.h"

#include <glib/gi18n.h>

enum {
    /* No clock starts with fewer seconds, so “3+2” counts minutes. */
    FEWEST_SECONDS = 15,
};

/* All zeros is that of a tag that is absent, or unknown. */
typedef union {
    ArpadDate date; /* perhaps without a day or a month */
    struct {
        guint16 round;
        guint16 board;
    };
    struct {
        bool has_result;
        ArpadResult result;
    };
    ArpadPace pace;
} Meaning;

/* A text that is the same in every game that gives one, so far. */
typedef struct {
    char *text;
    char *key;
    bool differs;
} Common;

struct ArpadPgnValues {
    ArpadNotes *notes;
    ArpadMemo *memos[ARPAD_N_PGN_KEYS]; /* of Meaning */
    Common place;
    Common time_control;
};

static void
offer_common(Common *common, const char *text)
{
    g_autofree char *key = arpad_name_key(text);

    if (common->text == NULL) {
        common->text = g_strdup(text);
        common->key = g_steal_pointer(&key);
    } else if (strcmp(key, common->key) != 0) {
        common->differs = true;
    }
}

/* “3.12” is round 3, board 12. */
static bool
parse_round(ArpadSlice text, guint64 *round, guint16 *board)
{
    guint64 number = 0;

    if (!arpad_slice_to_whole(arpad_slice_trim(arpad_slice_cut(&text, ".,")), round))
        return false;
    if (arpad_slice_to_whole(arpad_slice_trim(arpad_slice_cut(&text, ".")), &number) &&
        number <= ARPAD_MAX_BOARD)
        *board = number;
    return true;
}

static bool
parse_result(ArpadSlice text, ArpadResult *result)
{
    ArpadScore score = ARPAD_SCORE_LOSS;

    *result = (ArpadResult){ ARPAD_GAME_PENDING };
    if (arpad_score_scan(text, &score) == text.len && score == ARPAD_SCORE_DRAW) {
        *result = arpad_result_of_score(score);
        return true;
    }
    return arpad_slice_is(text, "*") ||
           (text.len > 0 && arpad_result_scan(text, result) == text.len);
}

/* The standard counts seconds, but people write “90+30” for minutes. Where the two differ, the
 * pace is not plain. */
static ArpadPace
parse_pace(const char *text)
{
    const ArpadPace by_seconds = arpad_time_control_from_seconds(text);
    const ArpadPace by_words = arpad_time_control_from_words(text);

    if (by_words == ARPAD_PACE_UNKNOWN)
        return by_seconds;
    if (by_words == by_seconds || !arpad_slice_only(arpad_slice_of(text), "0123456789+ "))
        return by_words;

    const guint64 base = g_ascii_strtoull(text, NULL, 10);

    return base > 0 && base < FEWEST_SECONDS ? by_words : ARPAD_PACE_UNKNOWN;
}

static bool
parse(ArpadPgnValues *values, const ArpadPgnGame *tags, ArpadPgnKey key, const char *text,
      Meaning *meaning, GError **error)
{
    guint64 round = 0;

    switch (key) {
    case ARPAD_PGN_RESULT:
        meaning->has_result = true;
        return parse_result(arpad_slice_of(text), &meaning->result) ||
               arpad_refuse(error, _("“%s” is not a result, such as 1-0, 1/2-1/2, +/- or *."),
                            text);
    case ARPAD_PGN_ROUND:
        if (!parse_round(arpad_slice_of(text), &round, &meaning->board) && text[0] != '?')
            arpad_notes_add(values->notes, arpad_pgn_get_line(tags, key),
                            _("The round “%s” is not a number, so its games have none."), text);
        meaning->round = round;
        return arpad_check_round(round, error);
    case ARPAD_PGN_SITE:
        offer_common(&values->place, text);
        return true;
    case ARPAD_PGN_TIME_CONTROL:
        offer_common(&values->time_control, text);
        meaning->pace = parse_pace(text);
        return true;
    default:
        break;
    }
    if (text[0] == '?' || arpad_slice_only(arpad_slice_of(text), "0?.-/"))
        return true;

    const ArpadDateReading reading = arpad_date_parse_partial(text, &meaning->date);

    if (reading != ARPAD_DATE_READ)
        arpad_notes_add(values->notes, arpad_pgn_get_line(tags, key),
                        reading == ARPAD_DATE_AMBIGUOUS
                            ? _("The date “%s” reads two ways, so its games have none. Write it as "
                                "in 2027.01.05.")
                            : _("The date “%s” can’t be read, so its games have none."),
                        text);
    return true;
}

static const Meaning *
learn(ArpadPgnValues *values, const ArpadPgnGame *tags, ArpadPgnKey key, GError **error)
{
    g_autofree char *text = NULL;
    Meaning meaning = { 0 };

    if (!arpad_pgn_value_to_text(tags->values[key], &text, error) ||
        (text != NULL && !arpad_pgn_is_unknown(arpad_slice_of(text)) &&
         !parse(values, tags, key, text, &meaning, error))) {
        arpad_pgn_blame(tags, key);
        return NULL;
    }
    return memcpy(arpad_memo_add(values->memos[key], tags->values[key], sizeof meaning), &meaning,
                  sizeof meaning);
}

static inline bool
look_up(ArpadPgnValues *values, const ArpadPgnGame *tags, ArpadPgnKey key, Meaning *meaning,
        GError **error)
{
    if (!arpad_pgn_has(tags, key))
        return true;

    const Meaning *known = key == ARPAD_PGN_RESULT
                               ? arpad_memo_find(values->memos[key], tags->values[key])
                               : arpad_memo_find_again(values->memos[key], tags->values[key]);

    if (known == NULL)
        known = learn(values, tags, key, error);
    if (known != NULL)
        *meaning = *known;
    return known != NULL;
}

static bool
read_result(ArpadPgnValues *values, const ArpadPgnGame *tags, ArpadGame *game, GError **error)
{
    Meaning meaning = { 0 };

    if (!look_up(values, tags, ARPAD_PGN_RESULT, &meaning, error))
        return false;
    if (!meaning.has_result && (arpad_pgn_has(tags, ARPAD_PGN_RESULT) ||
                                !parse_result(arpad_slice_of(tags->last_word), &meaning.result))) {
        meaning.result = (ArpadResult){ ARPAD_GAME_PENDING };
        arpad_notes_add(values->notes, arpad_pgn_get_line(tags, ARPAD_PGN_RESULT),
                        _("The game has no result, and counts as pending."));
    }
    game->kind = meaning.result.kind;
    game->sides[0].score = meaning.result.scores[0];
    game->sides[1].score = meaning.result.scores[1];
    if (arpad_pgn_has(tags, ARPAD_PGN_TERMINATION) && game->kind == ARPAD_GAME_PLAYED &&
        arpad_slice_is(arpad_slice_trim(tags->values[ARPAD_PGN_TERMINATION]), "unplayed"))
        game->kind = ARPAD_GAME_FORFEIT;
    return true;
}

ArpadPgnValues *
arpad_pgn_values_new(ArpadNotes *notes)
{
    ArpadPgnValues *values = g_new0(ArpadPgnValues, 1);

    values->notes = notes;
    for (guint i = 0; i < ARPAD_N_PGN_KEYS; i++)
        values->memos[i] = arpad_memo_new();
    return values;
}

void
arpad_pgn_values_free(ArpadPgnValues *values)
{
    for (guint i = 0; i < ARPAD_N_PGN_KEYS; i++)
        arpad_memo_free(values->memos[i]);
    g_free(values->place.text);
    g_free(values->place.key);
    g_free(values->time_control.text);
    g_free(values->time_control.key);
    g_free(values);
}

bool
arpad_pgn_values_read(ArpadPgnValues *values, const ArpadPgnGame *tags, ArpadGame *game,
                      ArpadDate *month, GError **error)
{
    Meaning site = { 0 };
    Meaning local = { 0 };
    Meaning utc = { 0 };
    Meaning round = { 0 };
    Meaning clock = { 0 };

    /* A server's games each have their own address for a Site, which is not worth keeping. */
    if ((!values->place.differs && !look_up(values, tags, ARPAD_PGN_SITE, &site, error)) ||
        !look_up(values, tags, ARPAD_PGN_DATE, &local, error) ||
        (arpad_date_day(local.date) == 0 &&
         !look_up(values, tags, ARPAD_PGN_UTC_DATE, &utc, error)) ||
        !look_up(values, tags, ARPAD_PGN_ROUND, &round, error) ||
        !look_up(values, tags, ARPAD_PGN_TIME_CONTROL, &clock, error))
        return false;

    const ArpadDate date = utc.date != 0 ? utc.date : local.date;

    *month = date - arpad_date_day(date);
    *game = (ArpadGame){
        .date = date != *month ? date : 0,
        .round = round.round,
        .board = round.board,
        .colours_known = true,
        .pace = clock.pace,
    };
    return read_result(values, tags, game, error);
}

void
arpad_pgn_values_describe(const ArpadPgnValues *values, ArpadDetails *details)
{
    if (!values->place.differs)
        details->place = g_strdup(values->place.text);
    if (!values->time_control.differs)
        details->time_control = g_strdup(values->time_control.text);
}
