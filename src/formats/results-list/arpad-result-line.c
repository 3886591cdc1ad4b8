#include "arpad-result-line.h"

#include "arpad-line-heading.h"
#include "arpad-line-words.h"
#include "arpad-refusal.h"

#include <glib/gi18n.h>

enum {
    /* Room for two of the longest names. It bounds the number of readings too. */
    MAX_LINE_BYTES = 4096,
};

/* How well the known names bear a reading out. */
typedef enum {
    SUPPORT_NO_READING,
    SUPPORT_NONE,
    SUPPORT_SOME,
    SUPPORT_FULL,
} Support;

typedef struct {
    ArpadLanguage language;
    ArpadNameLookup lookup;
    gpointer data;
    bool unrated; /* the readings that are being tried had that word after them */

    Support support; /* of `best` */
    ArpadResultLine best;
    bool tied;
    ArpadResultLine rival; /* when tied */
    ArpadSlice odd_name;   /* the first that spoilt a reading */
} Parser;

static ArpadResultLine
blank_line(ArpadLineKind kind)
{
    const ArpadLineName nobody = { { "", 0 }, ARPAD_NO_PLAYER };

    return (ArpadResultLine){ kind, { nobody, nobody }, .rating = ARPAD_NONE, .k = ARPAD_NONE };
}

static void
offer(Parser *parser, const ArpadResultLine *reading, Support support)
{
    if (support > parser->support) {
        parser->best = *reading;
        parser->support = support;
        parser->tied = false;
    } else if (support == parser->support) {
        parser->rival = *reading;
        parser->tied = true;
    }
}

/* “Ana 1-0 BYE” is how pairing programs print a bye. */
static void
turn_into_bye(ArpadResultLine *game, int side)
{
    const bool pending = game->result.kind == ARPAD_GAME_PENDING;
    const ArpadScore score = pending ? ARPAD_SCORE_WIN : game->result.scores[side];
    const ArpadLineName name = game->names[side];

    *game = blank_line(ARPAD_LINE_GAME);
    game->names[0] = name;
    game->result = (ArpadResult){ ARPAD_GAME_BYE, { score } };
}

static void
offer_game(Parser *parser, ArpadResultLine *game)
{
    const int count = game->result.kind == ARPAD_GAME_BYE ? 1 : 2;
    int known = 0;
    int nobody = -1;

    for (int side = 0; side < count; side++) {
        ArpadLineName *name = &game->names[side];

        name->text = arpad_slice_trim(name->text);
        if (name->text.len == 0)
            return;
        name->player = parser->lookup(parser->data, name->text);
        if (name->player != ARPAD_NO_PLAYER) {
            known++;
        } else if (arpad_term_is(parser->language, name->text, ARPAD_TERM_BYE)) {
            if (count == 1 || nobody >= 0)
                return;
            nobody = side;
            known++;
        } else if (!arpad_words_are_plain_name(parser->language, name->text)) {
            if (parser->odd_name.len == 0)
                parser->odd_name = name->text;
            return;
        }
    }
    if (nobody >= 0)
        turn_into_bye(game, !nobody);
    if (parser->unrated && game->result.kind == ARPAD_GAME_PLAYED)
        game->result.kind = ARPAD_GAME_NOT_RATED;
    else if (parser->unrated && game->result.kind == ARPAD_GAME_PENDING)
        return; /* an event has no way to keep that until the result comes */
    offer(parser, game, known == count ? SUPPORT_FULL : known > 0 ? SUPPORT_SOME : SUPPORT_NONE);
}

static void
offer_pair(Parser *parser, ArpadSlice first, ArpadSlice second, const ArpadVerb *verb)
{
    ArpadResultLine game = blank_line(ARPAD_LINE_GAME);

    game.names[0].text = first;
    game.names[1].text = second;
    game.result = verb->result;
    game.colours_known = verb->colours_known;
    offer_game(parser, &game);
}

/* “Ana - Cleo 1-0”, of which `rest` is what follows the dash. */
static void
try_result_last(Parser *parser, ArpadSlice first, ArpadSlice rest)
{
    const ArpadSlice second = rest;
    ArpadVerb verb = { .colours_known = true };

    while (rest.len > 0) {
        const ArpadSlice word = arpad_word_next(&rest);
        const ArpadSlice last = arpad_slice(word.str, arpad_slice_end(rest));

        if (last.len > 0 && arpad_result_scan(last, &verb.result) == last.len)
            offer_pair(parser, first, arpad_slice(second.str, word.str), &verb);
    }
}

/* `rest` follows the word “bye”. */
static void
try_bye(Parser *parser, ArpadSlice text, ArpadSlice name, ArpadSlice rest)
{
    ArpadResultLine bye = blank_line(ARPAD_LINE_GAME);

    bye.names[0].text = name;
    bye.result = (ArpadResult){ ARPAD_GAME_BYE, { ARPAD_SCORE_WIN } };
    rest = arpad_slice_trim(rest);

    /* The known player “Nora Bye” alone on a line is not a bye for a new one, Nora. */
    if (arpad_score_scan(rest, &bye.result.scores[0]) == rest.len &&
        parser->lookup(parser->data, text) == ARPAD_NO_PLAYER)
        offer_game(parser, &bye);
}

static void
try_games(Parser *parser, ArpadSlice text)
{
    ArpadSlice rest = text;
    const char *verb_end = text.str;

    arpad_word_next(&rest);
    while (rest.len > 0) {
        const ArpadSlice first = arpad_slice(text.str, rest.str);
        const ArpadSlice word = arpad_word_next(&rest);
        ArpadSlice second = rest;
        ArpadVerb verb;

        /* A verb's last word can be a verb itself, as in “Ana verliert gegen Ben”. */
        if (word.str < verb_end && parser->lookup(parser->data, first) == ARPAD_NO_PLAYER)
            continue;
        if (arpad_word_is_verb(parser->language, word, &second, &verb)) {
            verb_end = second.str;
            if (verb.result.kind == ARPAD_GAME_PENDING)
                try_result_last(parser, first, second);
            if (!verb.needs_result)
                offer_pair(parser, first, second, &verb);
        } else if (arpad_term_take(parser->language, word, &second) == ARPAD_TERM_BYE) {
            try_bye(parser, text, first, second);
        }
    }
}

/* Takes the last comma and what follows off the text, and gives the latter as it stands. */
static bool
take_last_field(ArpadSlice *text, ArpadSlice *field)
{
    for (gsize i = text->len; i-- > 0;) {
        if (text->str[i] == ',') {
            *field = arpad_slice_skip(*text, i + 1);
            *text = arpad_slice_trim((ArpadSlice){ text->str, i });
            return true;
        }
    }
    return false;
}

static bool
is_rating(const Parser *parser, ArpadSlice field, double *rating)
{
    field = arpad_slice_trim(field);
    return arpad_term_is(parser->language, field, ARPAD_TERM_UNRATED) ||
           arpad_slice_to_number(field, rating);
}

static bool
is_k(ArpadSlice field, double *k)
{
    field = arpad_slice_trim(field);
    if (arpad_slice_starts(field, "k"))
        field = arpad_slice_skip(field, arpad_slice_starts(field, "k=") ? 2 : 1);
    return arpad_slice_to_number(arpad_slice_trim(field), k);
}

/* As “Ana bye 0,5” does. */
static bool
ends_in_half_point(ArpadSlice text)
{
    ArpadSlice word = text;

    for (ArpadSlice rest = text; rest.len > 0;)
        word = arpad_word_next(&rest);
    return word.str > text.str && arpad_slice_is(word, "0,5");
}

static bool
try_player(Parser *parser, ArpadSlice text, GError **error)
{
    ArpadResultLine player = blank_line(ARPAD_LINE_PLAYER);
    ArpadSlice last;
    ArpadSlice rating;

    if (ends_in_half_point(text) || !take_last_field(&text, &last))
        return true;

    ArpadSlice name = text;

    if (take_last_field(&name, &rating) && is_rating(parser, rating, &player.rating)) {
        if (!is_k(last, &player.k))
            return true;
        if (arpad_slice_space(rating) > 0 && g_ascii_isdigit(last.str[0]) &&
            g_ascii_isdigit(last.str[-2]))
            return arpad_refuse(
                error,
                _("“%.*s” can be one number, or a rating and a K. Write decimals "
                  "with a point, or put a space before K."),
                ARPAD_SLICE_ARGS(arpad_slice_trim(arpad_slice(rating.str, arpad_slice_end(last)))));
    } else if (is_rating(parser, last, &player.rating)) {
        name = text;
    } else {
        return true;
    }

    if (player.rating >= 0 && player.rating <= 1 && memchr(name.str, ',', name.len) != NULL)
        return arpad_refuse(error,
                            /* Translators: “unrated” stays English, as files have it. */
                            _("“%.*s” can be one player with a rating, or two with a score. Write "
                              "a game as “Ana 1-0 Ben”, and no rating as “unrated”."),
                            ARPAD_SLICE_ARGS(name));

    /* “Ana beat Ben, unrated” is a game if the names say so. With a number it is neither. */
    parser->unrated = true;
    try_games(parser, name);
    parser->unrated = false;
    if (parser->support != SUPPORT_NO_READING && (arpad_has(player.rating) || arpad_has(player.k)))
        parser->support = MIN(parser->support, SUPPORT_SOME);

    player.names[0] = (ArpadLineName){ name, parser->lookup(parser->data, name) };
    if (player.names[0].player != ARPAD_NO_PLAYER)
        offer(parser, &player, SUPPORT_FULL);
    else if (arpad_words_may_be_name(name))
        offer(parser, &player, SUPPORT_SOME);
    else if (arpad_has(player.rating) || arpad_has(player.k))
        parser->support = SUPPORT_NO_READING;
    return true;
}

static char *
describe(const ArpadResultLine *reading)
{
    const ArpadSlice first = reading->names[0].text;

    if (reading->kind == ARPAD_LINE_PLAYER)
        return g_strdup_printf(_("the player “%.*s”"), ARPAD_SLICE_ARGS(first));
    if (reading->result.kind == ARPAD_GAME_BYE)
        return g_strdup_printf(_("a bye for “%.*s”"), ARPAD_SLICE_ARGS(first));
    return g_strdup_printf(_("a game of “%.*s” against “%.*s”"), ARPAD_SLICE_ARGS(first),
                           ARPAD_SLICE_ARGS(reading->names[1].text));
}

static bool
check_single_reading(const Parser *parser, GError **error)
{
    if (parser->tied && parser->support != SUPPORT_NO_READING) {
        g_autofree char *best = describe(&parser->best);
        g_autofree char *rival = describe(&parser->rival);

        /* Translators: each %s is “the player…”, “a bye for…” or “a game of…”. */
        return arpad_refuse(error,
                            _("The line can be read in two ways: as %s, or as %s. List the "
                              "players above it, or write the result as 1-0."),
                            best, rival);
    }
    if (parser->support != SUPPORT_NO_READING)
        return true;
    if (parser->odd_name.len > 0)
        return arpad_refuse(error,
                            _("“%.*s” does not look like a name. If it is one, list that player "
                              "above, with a rating or as unrated."),
                            ARPAD_SLICE_ARGS(parser->odd_name));
    if (parser->language == ARPAD_ALSO_TRANSLATED)
        return arpad_refuse(
            error, C_("typed", "The line is not a player (“Ana, 1600”), a game (“Ana beat Ben”, "
                               "“Ana 1-0 Ben”), a round (“Round 2”) or a date."));
    /* Translators: this is about a file, so the examples stay English. */
    return arpad_refuse(error, _("The line is not a player (“Ana, 1600”), a game (“Ana beat Ben”, "
                                 "“Ana 1-0 Ben”), a round (“Round 2”) or a date."));
}

static bool
check_name(const ArpadLineName *name, GError **error)
{
    if (name->player == ARPAD_SEVERAL_PLAYERS)
        return arpad_refuse(error, _("Several players are called “%.*s”."),
                            ARPAD_SLICE_ARGS(name->text));
    return name->player != ARPAD_NO_PLAYER || name->text.len == 0 ||
           arpad_check_new_name(name->text, error);
}

static bool
same_player(const ArpadLineName names[2])
{
    if (names[1].text.len == 0 || names[0].player != names[1].player)
        return false;
    if (names[0].player != ARPAD_NO_PLAYER)
        return true;

    g_autofree char *first = arpad_slice_key(names[0].text);
    g_autofree char *second = arpad_slice_key(names[1].text);

    return g_str_equal(first, second);
}

bool
arpad_result_line_parse(ArpadSlice text, ArpadNameLookup lookup, gpointer data,
                        ArpadResultLine *line, GError **error)
{
    return arpad_result_line_parse_in(ARPAD_ENGLISH_ONLY, text, lookup, data, line, error);
}

bool
arpad_result_line_parse_in(ArpadLanguage language, ArpadSlice text, ArpadNameLookup lookup,
                           gpointer data, ArpadResultLine *line, GError **error)
{
    *line = blank_line(ARPAD_LINE_COMMENT);
    text = arpad_words_without_comment(arpad_slice_trim(text));
    if (text.len == 0)
        return true;
    if (text.len > MAX_LINE_BYTES)
        return arpad_refuse_limit(error,
                                  _("The line is too long: a name can have at most %d characters."),
                                  ARPAD_MAX_NAME);
    if (!arpad_check_text(text, error) || !arpad_line_try_heading(language, text, line, error))
        return false;
    if (line->kind != ARPAD_LINE_COMMENT)
        return true;

    Parser parser = { .language = language, .lookup = lookup, .data = data };

    if (memchr(text.str, ',', text.len) != NULL && !try_player(&parser, text, error))
        return false;
    try_games(&parser, text);
    parser.unrated = arpad_term_drop_last(language, &text, ARPAD_TERM_UNRATED);
    if (parser.unrated)
        try_games(&parser, text);
    if (!check_single_reading(&parser, error))
        return false;

    *line = parser.best;
    return arpad_result_line_check(line, error);
}

bool
arpad_result_line_check(const ArpadResultLine *line, GError **error)
{
    if (!check_name(&line->names[0], error) || !check_name(&line->names[1], error))
        return false;
    if (same_player(line->names))
        return arpad_refuse(error, _("A player can’t meet themselves."));
    return arpad_check_rating(line->rating, error) && arpad_check_k(line->k, error);
}

ArpadGame
arpad_result_line_to_game(const ArpadResultLine *line)
{
    ArpadGame game = { .kind = line->result.kind, .colours_known = line->colours_known };

    for (int side = 0; side < 2; side++) {
        if (line->names[side].text.len > 0)
            game.sides[side] =
                arpad_side_listed(line->names[side].player, line->result.scores[side]);
    }
    return game;
}
