/* A new fact is an optional field, whose default gives the figures that a file without it always
 * had. Any other change to these tables needs a new version. */
#include "arpad-event-records.h"

#include "arpad-refusal.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT(sizeof(ArpadPeak) == sizeof(guint));

#define HEADER(member) offsetof(ArpadHeaderRecord, member)
#define PLAYER(member) offsetof(ArpadPlayer, member)
#define GAME(member) offsetof(ArpadGameRecord, member)
#define ADJUSTMENT(member) offsetof(ArpadAdjustment, member)

static const char *const formats[] = { ARPAD_FILE_FORMAT, NULL };

static const char *const sexes[] = {
    [ARPAD_SEX_UNKNOWN] = "unknown",
    [ARPAD_SEX_MALE] = "male",
    [ARPAD_SEX_FEMALE] = "female",
    NULL,
};

static const char *const peaks[] = {
    [ARPAD_PEAK_UNKNOWN] = "unknown",
    [ARPAD_PEAK_UNDER_2300] = "under-2300",
    [ARPAD_PEAK_2300] = "reached-2300",
    [ARPAD_PEAK_2400] = "reached-2400",
    NULL,
};

static const char *const kinds[] = {
    [ARPAD_GAME_PENDING] = "pending",
    [ARPAD_GAME_PLAYED] = "played",
    [ARPAD_GAME_NOT_RATED] = "not-rated",
    [ARPAD_GAME_FORFEIT] = "forfeit",
    [ARPAD_GAME_BYE] = "bye",
    NULL,
};

static const char *const paces[] = {
    [ARPAD_PACE_UNKNOWN] = "unknown",
    [ARPAD_PACE_STANDARD] = "standard",
    [ARPAD_PACE_RAPID] = "rapid",
    [ARPAD_PACE_BLITZ] = "blitz",
    NULL,
};

/* By arpad_result_record(). The impossible ones are left for the check of the whole game. */
static const char *const results[] = {
    "*", "0-0", "0-1/2", "0-1", "1/2-0", "1/2-1/2", "1/2-1", "1-0", "1-1/2", "1-1", NULL,
};

static const ArpadField header_fields[] = {
    { "format", ARPAD_FIELD_CHOICE, HEADER(format), .required = true, .choices = formats },
    { "version", ARPAD_FIELD_WHOLE, HEADER(version), ARPAD_FILE_VERSION, .required = true },
    { "players", ARPAD_FIELD_WHOLE, HEADER(counts[ARPAD_RECORD_PLAYER]), ARPAD_MAX_PLAYERS, true },
    { "games", ARPAD_FIELD_WHOLE, HEADER(counts[ARPAD_RECORD_GAME]), ARPAD_MAX_GAMES, true },
    { "adjustments", ARPAD_FIELD_WHOLE, HEADER(counts[ARPAD_RECORD_ADJUSTMENT]),
      ARPAD_MAX_ADJUSTMENTS },
    { "name", ARPAD_FIELD_TEXT, HEADER(details.name) },
    { "place", ARPAD_FIELD_TEXT, HEADER(details.place) },
    { "federation", ARPAD_FIELD_TEXT, HEADER(details.federation) },
    { "start", ARPAD_FIELD_DAY, HEADER(details.start), .required = true },
    { "end", ARPAD_FIELD_DAY, HEADER(details.end) },
    { "time_control", ARPAD_FIELD_TEXT, HEADER(details.time_control) },
    { "director", ARPAD_FIELD_TEXT, HEADER(details.director) },
    { "method", ARPAD_FIELD_METHOD, HEADER(details.rules.method), .required = true },
    { "k", ARPAD_FIELD_K, HEADER(details.rules.k) },
    { "by_round", ARPAD_FIELD_FLAG, HEADER(details.rules.by_round) },
    { "start_rating", ARPAD_FIELD_RATING, HEADER(details.rules.start_rating) },
    { "provisional_games", ARPAD_FIELD_WHOLE, HEADER(details.rules.provisional_games),
      ARPAD_MAX_PROVISIONAL_GAMES },
    { "provisional_k", ARPAD_FIELD_K, HEADER(details.rules.provisional_k) },
    { "floor", ARPAD_FIELD_RATING, HEADER(details.rules.floor) },
    { "limit_gap", ARPAD_FIELD_FLAG, HEADER(details.rules.limit_gap) },
    { "by_month", ARPAD_FIELD_FLAG, HEADER(details.rules.by_month) },
    { NULL },
};

static const ArpadField player_fields[] = {
    { "player", ARPAD_FIELD_WHOLE, PLAYER(number), ARPAD_MAX_START_NUMBER, .required = true },
    { "name", ARPAD_FIELD_NAME, PLAYER(name) },
    { "rating", ARPAD_FIELD_RATING, PLAYER(rating) },
    { "k", ARPAD_FIELD_K, PLAYER(k) },
    { "title", ARPAD_FIELD_NAME, PLAYER(title) },
    { "sex", ARPAD_FIELD_CHOICE, PLAYER(sex), .choices = sexes },
    { "federation", ARPAD_FIELD_NAME, PLAYER(federation) },
    { "club", ARPAD_FIELD_NAME, PLAYER(club) },
    { "fide_id", ARPAD_FIELD_FIDE_ID, PLAYER(fide_id) },
    { "birth", ARPAD_FIELD_BIRTH, PLAYER(birth) },
    { "peak", ARPAD_FIELD_CHOICE, PLAYER(career.peak), .choices = peaks },
    { "under_30_games", ARPAD_FIELD_FLAG, PLAYER(career.under_30_games) },
    { "other_games", ARPAD_FIELD_WHOLE, PLAYER(other_games), ARPAD_MAX_OTHER_GAMES },
    { "earlier_games", ARPAD_FIELD_WHOLE, PLAYER(earlier.games), ARPAD_MAX_OTHER_GAMES },
    { "earlier_half_points", ARPAD_FIELD_WHOLE, PLAYER(earlier.half_points),
      2 * ARPAD_MAX_OTHER_GAMES },
    { "earlier_average", ARPAD_FIELD_RATING, PLAYER(earlier.average) },
    { NULL },
};

static const ArpadField game_fields[] = {
    { "game", ARPAD_FIELD_CHOICE, GAME(kind), .required = true, .choices = kinds },
    { "round", ARPAD_FIELD_WHOLE, GAME(round), ARPAD_MAX_ROUND },
    { "board", ARPAD_FIELD_WHOLE, GAME(board), ARPAD_MAX_BOARD },
    { "date", ARPAD_FIELD_DAY, GAME(date) },
    { "first", ARPAD_FIELD_SIDE, GAME(sides[0].who) },
    { "first_name", ARPAD_FIELD_NAME, GAME(sides[0].outsider.name) },
    { "first_rating", ARPAD_FIELD_RATING, GAME(sides[0].outsider.rating) },
    { "second", ARPAD_FIELD_SIDE, GAME(sides[1].who) },
    { "second_name", ARPAD_FIELD_NAME, GAME(sides[1].outsider.name) },
    { "second_rating", ARPAD_FIELD_RATING, GAME(sides[1].outsider.rating) },
    { "result", ARPAD_FIELD_CHOICE, GAME(result), .choices = results },
    { "colours", ARPAD_FIELD_FLAG, GAME(colours_known) },
    { "pace", ARPAD_FIELD_CHOICE, GAME(pace), .choices = paces },
    { NULL },
};

static const ArpadField adjustment_fields[] = {
    { "adjustment", ARPAD_FIELD_DAY, ADJUSTMENT(date), .required = true },
    { "player", ARPAD_FIELD_WHOLE, ADJUSTMENT(player), ARPAD_MAX_START_NUMBER, .required = true },
    { "rating", ARPAD_FIELD_RATING, ADJUSTMENT(rating) },
    { "k", ARPAD_FIELD_K, ADJUSTMENT(k) },
    { "other_games", ARPAD_FIELD_WHOLE, ADJUSTMENT(other_games), ARPAD_MAX_OTHER_GAMES },
    { NULL },
};

/* These are the format's, and stay as they are if a new event's defaults change. */
static const ArpadHeaderRecord header_defaults = {
    .details.rules = { .k = NAN, .start_rating = 1500, .provisional_k = NAN, .floor = NAN },
};
static const ArpadPlayer player_defaults = { .rating = NAN, .k = NAN };
static const ArpadGameRecord game_defaults = {
    .sides = { { .outsider.rating = NAN }, { .outsider.rating = NAN } },
};
static const ArpadAdjustment adjustment_defaults = { .rating = NAN, .k = NAN };

const ArpadRecordType arpad_header_record = { header_fields, &header_defaults };

const ArpadRecordType arpad_records[ARPAD_N_RECORD_KINDS] = {
    [ARPAD_RECORD_PLAYER] = { player_fields, &player_defaults },
    [ARPAD_RECORD_GAME] = { game_fields, &game_defaults },
    [ARPAD_RECORD_ADJUSTMENT] = { adjustment_fields, &adjustment_defaults },
};

bool
arpad_check_earlier_games(const ArpadEarlierGames *earlier, GError **error)
{
    if (earlier->half_points > 2 * earlier->games)
        return arpad_refuse(error, _("There are more earlier points than earlier games."));
    if ((earlier->games > 0) != (earlier->average != 0))
        return arpad_refuse(error, _("Earlier games and their opponents’ average go together."));
    return true;
}
