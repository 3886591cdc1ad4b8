#include "arpad-heads.h"

#include "arpad-cell-text.h"

enum {
    MAX_HEAD_BYTES = 48
};

/* Each list is of keys, as make_key() gives them, between spaces. */
#define NAMES " name player playername fullname participant spieler joueur jugador giocatore "
#define RATINGS " rating rtg elo rtng rat rate wertung dwz classement "
#define ROUNDS " round rd rnd r runde ronde ronda rodada turno "
#define SCORES " score points pts result "

static const struct {
    const char *keys;
    ArpadMeaning meaning;
    ArpadHeadRank rank;
} heads[] = {
    { NAMES "players playersname nome nombre nom naam namn navn teilnehmer nomprenom ",
      ARPAD_MEANING_NAME, ARPAD_HEAD_PLAIN },
    { " username member ", ARPAD_MEANING_NAME, ARPAD_HEAD_WEAK },
    { " lastname last surname familyname nachname cognome apellido apellidos achternaam ",
      ARPAD_MEANING_LAST_NAME, ARPAD_HEAD_PLAIN },
    { " firstname first givenname forename vorname prenom voornaam ", ARPAD_MEANING_FIRST_NAME,
      ARPAD_HEAD_PLAIN },
    { " eloint elofide fideelo fiderating ratingfide fidertg rtgi rtgint irtg intrating ",
      ARPAD_MEANING_RATING, ARPAD_HEAD_STRONG },
    { RATINGS "elorating startrating startingrating initialrating oldrating prerating prertg "
              "ratingbefore currentrating standard standardrating std srtng ",
      ARPAD_MEANING_RATING, ARPAD_HEAD_PLAIN },
    { " elonat rtgn rtgnat nrtg nationalrating localrating uscfrating ", ARPAD_MEANING_RATING,
      ARPAD_HEAD_WEAK },
    { " kfide fidek ", ARPAD_MEANING_K, ARPAD_HEAD_STRONG },
    { " k kfactor kfaktor kvalue ", ARPAD_MEANING_K, ARPAD_HEAD_PLAIN },
    { " fideid idfide fideno fidenr fidenumber fidecode codefide fin ", ARPAD_MEANING_FIDE_ID,
      ARPAD_HEAD_PLAIN },
    { " title tit titel titre titulo titolo fidetitle ", ARPAD_MEANING_TITLE, ARPAD_HEAD_PLAIN },
    { " sex gender sexe sexo sesso geschlecht ", ARPAD_MEANING_SEX, ARPAD_HEAD_PLAIN },
    { " fed federation fede foed ", ARPAD_MEANING_FEDERATION, ARPAD_HEAD_PLAIN },
    { " country land nation pais pays ", ARPAD_MEANING_FEDERATION, ARPAD_HEAD_WEAK },
    { " club clubcity clubname verein vereinort klub clube circolo ", ARPAD_MEANING_CLUB,
      ARPAD_HEAD_PLAIN },
    { " team school ", ARPAD_MEANING_CLUB, ARPAD_HEAD_WEAK },
    { " birth birthday birthdate dateofbirth dob born bday geburt geburtsdatum naissance "
      "nacimiento nascita ",
      ARPAD_MEANING_BIRTH, ARPAD_HEAD_PLAIN },
    { " birthyear yearofbirth yob byear geburtsjahr jahrgang ", ARPAD_MEANING_BIRTH,
      ARPAD_HEAD_WEAK },
    { " sno snr startno startnr startnumber pair pairno ", ARPAD_MEANING_NUMBER, ARPAD_HEAD_PLAIN },
    { " no nr n # num number ", ARPAD_MEANING_NUMBER, ARPAD_HEAD_WEAK },
    { " result results res outcome ergebnis erg resultat resultado risultato uitslag ",
      ARPAD_MEANING_RESULT, ARPAD_HEAD_STRONG },
    { " score ", ARPAD_MEANING_RESULT, ARPAD_HEAD_WEAK },
    { " draw drawn isdraw tie remis ", ARPAD_MEANING_DRAW, ARPAD_HEAD_PLAIN },
    { ROUNDS "roundno roundnumber ", ARPAD_MEANING_ROUND, ARPAD_HEAD_PLAIN },
    { " board bo bd br brett table mesa ", ARPAD_MEANING_BOARD, ARPAD_HEAD_PLAIN },
    { " date datum fecha data gamedate dateplayed utcdate datetime ", ARPAD_MEANING_DATE,
      ARPAD_HEAD_PLAIN },
    { " day when playedon playedat timestamp ", ARPAD_MEANING_DATE, ARPAD_HEAD_WEAK },
    { " time utctime starttime uhrzeit heure hora ", ARPAD_MEANING_TIME, ARPAD_HEAD_PLAIN },
    { " colour color farbe couleur colore ", ARPAD_MEANING_COLOUR, ARPAD_HEAD_PLAIN },
    { " forfeit forfeited isforfeit walkover kampflos forfait ", ARPAD_MEANING_FORFEIT,
      ARPAD_HEAD_PLAIN },
    { " rated israted gewertet ", ARPAD_MEANING_RATED, ARPAD_HEAD_PLAIN },
    { " note notes comment comments remark remarks termination bemerkung remarque "
      "remarques notas hinweise ",
      ARPAD_MEANING_REMARK, ARPAD_HEAD_PLAIN },
    { " points pts pkt punkte total tot rk rank rg rang place pos tb1 tb2 tb3 tb4 tb5 sb buchholz "
      "games wins draws losses id idnat knat rp perf performance tpr newrating ratingafter "
      "postrating change rtg+ year event puntos anderung variation variacion ",
      ARPAD_MEANING_NONE, ARPAD_HEAD_PLAIN },
};

/* Alone, or beside a word such as “name” or “rating”. The short keys never stand alone. */
static const struct {
    const char *keys;
    const char *short_keys;
    ArpadMeaning meaning;
    int side;
} sides[] = {
    { " white weiss blanc blancs blancas bianco brancas wit ", " w ", ARPAD_MEANING_WHITE, 0 },
    { " black schwarz noir noirs negras nero pretas zwart ", " b ", ARPAD_MEANING_BLACK, 1 },
    { " player1 p1 playerone home ", " 1 a ", ARPAD_MEANING_PLAYER_1, 0 },
    { " player2 p2 playertwo playerb nameb away opponent opp gegner ", " 2 ",
      ARPAD_MEANING_PLAYER_2, 1 },
    { " winner sieger gewinner ", "", ARPAD_MEANING_WINNER, 0 },
    { " loser verlierer ", "", ARPAD_MEANING_LOSER, 1 },
};

/* In lower case, without accents, spaces and most signs. */
static char *
make_key(ArpadSlice cell)
{
    g_autofree char *valid = g_utf8_make_valid(cell.str, (gssize)cell.len);
    char *key = g_str_to_ascii(valid, "C");
    char *end = key;

    for (const char *p = key; *p != '\0'; p++) {
        if (g_ascii_isalnum(*p) || *p == '#' || *p == '+')
            *end++ = g_ascii_tolower(*p);
    }
    *end = '\0';
    return key;
}

static ArpadHead
read_side(ArpadSlice side, ArpadSlice detail)
{
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        const bool second = sides[i].side == 1;

        if (!arpad_cell_is_among(side, sides[i].keys) &&
            (detail.len == 0 || !arpad_cell_is_among(side, sides[i].short_keys)))
            continue;
        if (detail.len == 0 || arpad_cell_is_among(detail, NAMES))
            return (ArpadHead){ sides[i].meaning, ARPAD_HEAD_PLAIN };
        if (arpad_cell_is_among(detail, RATINGS))
            return (ArpadHead){ second ? ARPAD_MEANING_RATING_2 : ARPAD_MEANING_RATING_1,
                                ARPAD_HEAD_PLAIN };
        if (arpad_cell_is_among(detail, SCORES))
            return (ArpadHead){ second ? ARPAD_MEANING_SCORE_2 : ARPAD_MEANING_RESULT,
                                ARPAD_HEAD_PLAIN };
    }
    return (ArpadHead){ 0 };
}

/* A head of two parts, in the given order. */
static ArpadHead
read_parts(ArpadSlice first, ArpadSlice second)
{
    guint64 number = 0;

    if (!arpad_slice_to_whole(first, &number) || number > ARPAD_MAX_COLUMNS)
        return read_side(first, second);
    if (arpad_cell_is_among(second, ROUNDS))
        return (ArpadHead){ ARPAD_MEANING_ROUND_CELL, ARPAD_HEAD_PLAIN, number };
    return read_side(first, second);
}

ArpadHead
arpad_head_read(ArpadSlice cell)
{
    ArpadHead head = { 0 };
    guint64 number = 0;

    if (cell.len == 0 || cell.len > MAX_HEAD_BYTES)
        return head;
    if (arpad_slice_only(cell, "0123456789.")) {
        if (arpad_slice_to_whole(arpad_slice_cut(&cell, "."), &number) && cell.len == 0 &&
            number > 0 && number <= ARPAD_MAX_COLUMNS)
            head = (ArpadHead){ ARPAD_MEANING_MATRIX_CELL, ARPAD_HEAD_UNKNOWN, number };
        return head;
    }

    g_autofree char *text = make_key(cell);
    const ArpadSlice key = arpad_slice_of(text);

    for (guint i = 0; i < G_N_ELEMENTS(heads); i++) {
        if (arpad_cell_is_among(key, heads[i].keys))
            return (ArpadHead){ heads[i].meaning, heads[i].rank };
    }
    for (gsize i = key.len; i > 0 && head.rank == ARPAD_HEAD_UNKNOWN; i--) {
        const ArpadSlice start = { key.str, i };

        head = read_parts(start, arpad_slice_skip(key, i));
        if (head.rank == ARPAD_HEAD_UNKNOWN)
            head = read_parts(arpad_slice_skip(key, i), start);
    }
    return head;
}

guint
arpad_heads_count(const ArpadRow *row)
{
    guint count = 0;

    for (guint i = 0; i < row->count && !arpad_cell_is_comment(row->cells[i]); i++) {
        ArpadResult result;

        /* Players may be called “Player 1” and “White”. */
        if (arpad_result_scan(row->cells[i], &result) > 0)
            return 0;
        count += arpad_head_read(row->cells[i]).rank != ARPAD_HEAD_UNKNOWN;
    }
    return count;
}

bool
arpad_meaning_is_name(ArpadMeaning meaning)
{
    return (meaning >= ARPAD_MEANING_NAME && meaning <= ARPAD_MEANING_FIRST_NAME) ||
           (meaning >= ARPAD_MEANING_WHITE && meaning <= ARPAD_MEANING_LOSER);
}
