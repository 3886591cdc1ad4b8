/* Random tables give the same event however they are saved. */
#include "arpad-test-reading.h"
#include "arpad-test-zip.h"

enum {
    SEEDS = 150
};

#define PICK(rand, ...)                                                                            \
    ((const char *[]){ __VA_ARGS__ })[g_rand_int_range(                                            \
        rand, 0, sizeof((const char *[]){ __VA_ARGS__ }) / sizeof(char *))]

/* Its rows are lines whose cells end in tabs. */
typedef struct {
    GString *text;
    GString *players;
    GString *games;
    guint size;
} Table;

static const char *const scores[] = { "0", "½", "1" };

static void
table_clear(Table *table)
{
    g_string_free(table->text, TRUE);
    g_string_free(table->players, TRUE);
    g_string_free(table->games, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static const char *
get_name(guint player)
{
    static const char *const names[] = {
        "Novak, Ana", "Ben \"Rook\" Lee", "Zoë Ünal",  "O'Day; Cleo", "Лев Ким",
        "王 明",      "A & B <c>",        "Dev White", "Bye, Nora",   "Eve",
    };

    return names[player];
}

static void
add_player(Table *table, guint player)
{
    g_string_append_printf(table->text, "%s\t%u.5\t", get_name(player), 1400 + 70 * player);
    g_string_append_printf(table->players, "%s%u %s %u.5", player > 0 ? "; " : "", player + 1,
                           get_name(player), 1400 + 70 * player);
}

static void
expect_game(Table *table, const char *when, guint first, guint second, guint score)
{
    g_string_append_printf(table->games, "%s%s%s %s-%s %s", table->games->len > 0 ? "; " : "", when,
                           get_name(first), scores[score], scores[2 - score], get_name(second));
}

static void
make_players(Table *table, GRand *rand)
{
    g_string_append(table->text, "Name\tRating\t\n");
    for (guint i = 0; i < table->size; i++) {
        add_player(table, i);
        g_string_append_c(table->text, '\n');
    }
}

/* Some are longer than a block of the stream. */
static void
make_games(Table *table, GRand *rand)
{
    const guint count = g_rand_int_range(rand, 0, 10) == 0 ? 2000 : table->size;

    g_string_append(table->text, "Date\tWhite\tBlack\tResult\t\n");
    for (guint i = 0; i < count; i++) {
        const guint white = g_rand_int_range(rand, 0, (int)table->size);
        const guint black = (white + g_rand_int_range(rand, 1, (int)table->size)) % table->size;
        const guint score = g_rand_int_range(rand, 0, 3);
        g_autofree char *day = g_strdup_printf("2027-03-%02u ", 1 + 28 * i / count);

        g_string_append_printf(table->text, "%s\t%s\t%s\t%s-%s\t\n", day, get_name(white),
                               get_name(black), scores[score], scores[2 - score]);
        expect_game(table, day, white, black, score);
    }
}

/* In round r, the players whose numbers add up to r meet, and the lower one has White. */
static void
make_rounds(Table *table, GRand *rand)
{
    const guint salt = g_rand_int_range(rand, 0, 3);

    g_string_append(table->text, "Name\tRtg\t1.Rd\t2.Rd\t\n");
    for (guint i = 0; i < table->size; i++) {
        add_player(table, i);
        for (guint round = 1; round <= 2; round++) {
            const guint other = (table->size + round - i) % table->size;
            const guint score = (salt + i * other) % 3;

            if (other != i)
                g_string_append_printf(table->text, "%u%c%s", other + 1, i < other ? 'w' : 'b',
                                       scores[i < other ? score : 2 - score]);
            g_string_append_c(table->text, '\t');
        }
        g_string_append_c(table->text, '\n');
    }
    for (guint round = 1; round <= 2; round++) {
        for (guint i = 0; i < table->size; i++) {
            const guint other = (table->size + round - i) % table->size;

            if (i < other)
                expect_game(table, round == 1 ? "R1 " : "R2 ", i, other, (salt + i * other) % 3);
        }
    }
}

static void
make_matrix(Table *table, GRand *rand)
{
    static const char *const numbers[] = { "0", "0.5", "1" };
    const guint salt = g_rand_int_range(rand, 0, 3);

    g_string_append(table->text, "Name\tRtg\t");
    for (guint i = 0; i < table->size; i++)
        g_string_append_printf(table->text, "%u\t", i + 1);
    for (guint i = 0; i < table->size; i++) {
        g_string_append_c(table->text, '\n');
        add_player(table, i);
        for (guint j = 0; j < table->size; j++) {
            const guint score = (salt + i * j) % 3;

            g_string_append_printf(table->text, "%s\t",
                                   i == j ? PICK(rand, "", "*", "X", "=", "1")
                                          : numbers[i < j ? score : 2 - score]);
            if (i < j)
                expect_game(table, "", i, j, score);
        }
    }
    g_string_append_c(table->text, '\n');
}

static Table
make_table(GRand *rand)
{
    static void (*const makers[])(Table *, GRand *) = { make_players, make_games, make_rounds,
                                                        make_matrix };
    Table table = { g_string_new(
                        PICK(rand, "", "Winter Cup, 2027\t\n", "\nCup\t\n\t\t\nFinal\t\n")),
                    g_string_new(NULL), g_string_new(NULL), g_rand_int_range(rand, 3, 11) };

    makers[g_rand_int_range(rand, 0, G_N_ELEMENTS(makers))](&table, rand);
    g_string_append(table.text,
                    PICK(rand, "", "\t\t\n", "\nTotal: 12\t\n", "Printed by the club\t\n"));
    return table;
}

static GBytes *
save_as_text(const Table *table, GRand *rand)
{
    const char *separator = PICK(rand, ",", ";", "\t");
    const char *ending = PICK(rand, "\n", "\r\n", "\r", "\n\n");
    const char *padding = PICK(rand, "", " ", "\u00a0");
    const char *half = PICK(rand, ".5", ",5");
    const bool quote_all = g_rand_boolean(rand);
    GString *text = g_string_new(PICK(rand, "", "\ufeff"));

    for (const char *p = table->text->str; *p != '\0'; p++) {
        if (*p == '\n') {
            g_string_append(text, ending);
            continue;
        }

        g_autoptr(GString) cell = g_string_new_len(p, (gssize)strcspn(p, "\t"));

        p += cell->len;
        g_string_replace(cell, ".5", half, 0);

        const bool has_quotes = g_string_replace(cell, "\"", "\"\"", 0) > 0;
        const char *quote = quote_all || has_quotes || strstr(cell->str, separator) ? "\"" : "";

        g_string_append_printf(text, "%s%s%s%s%s%s", quote, padding, cell->str, padding, quote,
                               p[1] != '\n' ? separator : "");
    }
    return g_string_free_to_bytes(text);
}

static GBytes *
save_as_workbook(const Table *table, GRand *rand)
{
    g_autoptr(GString) rows = g_string_new("<row>");
    g_autoptr(GString) strings = g_string_new(NULL);
    const char first = (char)g_rand_int_range(rand, 'A', 'D');
    char column = first;
    guint shared = 0;

    for (const char *p = table->text->str; *p != '\0'; p++) {
        if (*p == '\n') {
            g_string_append(rows, "</row><row>");
            column = first;
            continue;
        }

        const gsize length = strcspn(p, "\t");
        g_autofree char *cell = g_markup_escape_text(p, (gssize)length);

        if (length > 0 && strspn(p, "0123456789.") == length) {
            g_string_append_printf(rows, "<c r='%c1'><v>%s</v></c>", column, cell);
        } else if (length > 0 && g_rand_boolean(rand)) {
            g_string_append_printf(rows, "<c r='%c1' t='s'><v>%u</v></c>", column, shared++);
            g_string_append_printf(strings, "<si><t>%s</t></si>", cell);
        } else if (length > 0) {
            g_string_append_printf(rows, "<c r='%c1' t='inlineStr'><is><t>%s</t></is></c>", column,
                                   cell);
        }
        column++;
        p += length;
    }
    g_string_append(rows, "</row>");
    return test_workbook(&(TestWorkbook){ { rows->str }, strings->str });
}

static void
test_any_saving(gconstpointer as_workbook)
{
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_auto(Table) table = make_table(rand);
        g_autoptr(GBytes) file = (as_workbook ? save_as_workbook : save_as_text)(&table, rand);
        g_autoptr(TestReading) reading =
            test_read_bytes(NULL, g_bytes_get_data(file, NULL), g_bytes_get_size(file));

        g_test_message("Seed %u", seed);
        g_assert_no_error(reading->error);
        g_assert_cmpstr(reading->games, ==, table.games->str);
        if (table.players->len > 0)
            g_assert_cmpstr(reading->players, ==, table.players->str);
    }
}

/* Each row below the header is a game, or is named by a note or by the error. */
static void
test_no_row_is_dropped(void)
{
    for (guint seed = 0; seed < 10 * SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(GString) text = g_string_new("white;black;result\nAna;Ben;1-0\nx");

        for (guint i = 0; i < 3; i++)
            g_string_append_printf(
                text, "%s%s", i > 0 ? ";" : "",
                PICK(rand, "", "Ana", "Ben", "bye", "1-0", "½", "12", "Total", "-", "a: b"));
        g_string_append(text, "\nBen;Ana;1-0");

        g_autoptr(TestReading) reading = test_read(text->str);

        if (reading->error != NULL)
            g_assert_cmpuint(reading->line, ==, 3);
        else if (reading->event->games->len != 3)
            test_assert_holds(reading->notes, "1:3: ");
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/table/any-text", NULL, test_any_saving);
    g_test_add_data_func("/table/any-workbook", "", test_any_saving);
    g_test_add_func("/table/no-row-is-dropped", test_no_row_is_dropped);
    return g_test_run();
}
