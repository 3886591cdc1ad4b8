/* Players with too many games in a round, or none. */
#include "arpad-checks-private.h"

enum {
    /* An event does not know its teams, but they show: every round rests at least this many
     * players, and one in so many. */
    FEWEST_RESERVES = 3,
    PLAYERS_PER_RESERVE = 8,
};

/* Rounds are counted here among those that have been paired, from 1: byes that were asked for ahead
 * do not start a round. */
typedef struct {
    guint16 first; /* with a game; 0 for none, as for the next */
    guint16 last;
    guint16 missed; /* between those two */
    guint16 first_missed;
} Attendance;

typedef struct {
    Attendance *players;                  /* by ArpadPlayerId */
    guint16 numbers[ARPAD_MAX_ROUND + 1]; /* the event's own for each paired round */
    guint16 paired;
    guint fewest_present;
    guint most_present;
    guint most_games;
    bool bye_in_first;
    bool bye_in_last;
} Register;

static void
mark_present(Attendance *attendance, guint16 round)
{
    if (attendance->first == 0) {
        attendance->first = round;
    } else if (attendance->last + 1 < round) {
        if (attendance->missed == 0)
            attendance->first_missed = attendance->last + 1;
        attendance->missed += round - attendance->last - 1;
    }
    attendance->last = round;
}

static void
take_register(Register *book, ArpadRounds *rounds)
{
    for (guint round = 1; round <= rounds->last; round++) {
        arpad_rounds_open(rounds, round);
        if (rounds->pairings == 0)
            continue;
        book->numbers[++book->paired] = round;
        book->fewest_present = MIN(book->fewest_present, rounds->n_present);
        book->most_present = MAX(book->most_present, rounds->n_present);
        book->most_games = MAX(book->most_games, rounds->pairings + rounds->byes);
        book->bye_in_last = rounds->byes > 0;
        if (book->paired == 1)
            book->bye_in_first = book->bye_in_last;
        for (guint i = 0; i < rounds->n_present; i++)
            mark_present(&book->players[rounds->present[i]], book->paired);
    }
}

/* One game a round is one player's card, whose opponents have their other games elsewhere. */
static bool
expects_everyone(const Register *book, guint players)
{
    const guint resting = players - book->most_present;

    return book->most_games > 1 && (book->paired == 1 || resting < FEWEST_RESERVES ||
                                    resting * PLAYERS_PER_RESERVE < players);
}

/* To miss several rounds at either end is to enter late or withdraw. To miss just one may be a lost
 * result slip or bye, unless nobody else did and the round has its bye. */
static void
count_end_rounds(Register *book, guint ids)
{
    guint late = 0;
    guint early = 0;

    for (ArpadPlayerId id = 0; id < ids; id++) {
        late += book->players[id].first == 2;
        early += book->players[id].first != 0 && book->players[id].last + 1 == book->paired;
    }
    for (Attendance *player = book->players; player < book->players + ids; player++) {
        if (player->first == 2 && (late > 1 || !book->bye_in_first)) {
            player->first_missed = 1;
            player->missed++;
        }
        if (player->first != 0 && player->last + 1 == book->paired &&
            (early > 1 || !book->bye_in_last) && player->missed++ == 0)
            player->first_missed = book->paired;
    }
}

void
arpad_checks_find_idle(ArpadChecks *checks)
{
    const guint ids = checks->event->players->len;
    const guint players = arpad_event_count_players(checks->event);
    g_autofree Attendance *attendance = g_new0(Attendance, ids);
    Register book = { attendance, .fewest_present = G_MAXUINT };

    take_register(&book, &checks->rounds);
    if (!expects_everyone(&book, players))
        return;
    count_end_rounds(&book, ids);

    /* As in a round robin of an odd number, whose free rounds are seldom written down. */
    const bool rest_in_turn = book.fewest_present + 1 == players && book.most_present < players;

    for (ArpadPlayerId id = 0; id < ids; id++) {
        const Attendance *player = &attendance[id];
        const bool absent = player->first == 0;

        if (arpad_event_get_player(checks->event, id) == NULL ||
            (!absent && (player->missed == 0 || rest_in_turn)))
            continue;

        ArpadFinding *finding = arpad_checks_add(checks, ARPAD_FINDING_IDLE, id);

        finding->round = book.numbers[absent ? 1 : player->first_missed];
        finding->count = absent ? book.paired : player->missed;
    }
}

void
arpad_checks_find_doubled(ArpadChecks *checks)
{
    ArpadRounds *rounds = &checks->rounds;

    for (guint round = 1; rounds->most > rounds->usual && round <= rounds->last; round++) {
        arpad_rounds_open(rounds, round);
        for (guint i = 0; i < rounds->n_present; i++) {
            const ArpadPlayerId player = rounds->present[i];
            const ArpadPresence *presence = &rounds->presence[player];

            if (presence->games <= rounds->usual)
                continue;

            ArpadFinding *finding = arpad_checks_add(checks, ARPAD_FINDING_DOUBLED, player);

            arpad_checks_point_at(checks, finding, presence->surplus);
            finding->other_game = arpad_event_get_game(checks->event, presence->first)->id;
            finding->count = presence->games;
        }
    }
}
