#include "arpad-import.h"
#include "lists.h"

typedef struct {
    ArpadListLabel label;
    GPtrArray *players;
    GStrv notes;
    char *failure; /* with its place */
} Read;

static void
clear_read(Read *read)
{
    g_ptr_array_unref(read->players);
    g_strfreev(read->notes);
    g_free(read->failure);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Read, clear_read)

static bool
keep(gpointer players, const ArpadListed *listed, GError **error)
{
    g_ptr_array_add(players, arpad_listed_copy(listed));
    return true;
}

static Read
read_named(const char *text, const char *name, gint64 time)
{
    Read read = { .players = g_ptr_array_new_with_free_func((GDestroyNotify)arpad_listed_free) };
    g_autoptr(GInputStream) stream = open_text(text);
    g_autoptr(ArpadListReader) reader = arpad_list_reader_new(stream, name, time, NULL);
    g_autoptr(GError) error = NULL;

    if (!arpad_list_reader_open(reader, &read.label, &error) ||
        !arpad_list_reader_read(reader, read.label.type, keep, read.players, &error)) {
        g_autofree char *place = arpad_list_reader_dup_place(reader);

        g_assert_cmpuint(error->domain, ==, ARPAD_IMPORT_ERROR);
        read.failure = g_strdup_printf("%s: %s", place, error->message);
    }
    read.notes = g_strdupv((char **)arpad_list_reader_get_notes(reader));
    return read;
}

static Read
read_text(const char *text)
{
    return read_named(text, "list", 0);
}

/* As "id|name|federation|title|birth year|standard/K rapid/K blitz/K", with ? for doubtful. */
static void
assert_player(const Read *read, guint index, const char *expected)
{
    g_assert_cmpstr(read->failure, ==, NULL);
    g_assert_cmpuint(index, <, read->players->len);

    const ArpadListed *listed = g_ptr_array_index(read->players, index);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%" G_GUINT64_FORMAT "|%s|%s|%s|%u|", listed->id, listed->name,
                    listed->federation, listed->title, listed->birth_year);
    for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
        const ArpadListedRating *rating = &listed->ratings[type];

        g_string_append_printf(text, rating->doubtful ? "? " : "%u/%u ", rating->rating, rating->k);
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void
assert_refused(const char *text, const char *start)
{
    g_auto(Read) read = read_text(text);

    g_assert_nonnull(read.failure);
    if (!g_str_has_prefix(read.failure, start))
        g_assert_cmpstr(read.failure, ==, start);
}

static void
add_titled(GString *list, guint id, const char *rest)
{
    g_string_append_printf(list, "%-15u%-61s%s\n", id, "Ada", rest);
}

static void
test_samples(void)
{
    static const struct {
        const char *file;
        guint count;
        bool combined;
        guint index;
        const char *player;
    } samples[] = {
        { "combined.txt", 400, true, 0, "761111||ENG||0|1736/20 1587/20 0/0" },
        { "standard-mar26.txt", 95, false, 1,
          "8461520|Zuvissantalde, Londag|AHO|CM|2008|1897/40 0/0 0/0" },
        { "combined.xml", 11, true, 1, "74744030|R S D, Drollolik|BAN||0|1864/30 0/0 0/0" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "../../shared/samples/fide-list",
                                                      samples[i].file, NULL);
        g_autofree char *text = NULL;

        if (!g_file_get_contents(path, &text, NULL, NULL)) {
            g_test_skip("../shared is not there");
            return;
        }

        g_auto(Read) read = read_named(text, samples[i].file, 0);

        assert_player(&read, samples[i].index, samples[i].player);
        g_assert_cmpuint(read.players->len, ==, samples[i].count);
        g_assert_cmpint(read.label.combined, ==, samples[i].combined);
        g_assert_cmpstr(read.notes[0], ==, NULL);
        load(&(GString){ text }, ARPAD_LIST_STANDARD, JANUARY);

        g_autofree char *folder = arpad_list_store_dup_folder();

        g_assert_cmpuint(arpad_list_store_get_catalogue(folder).lists[0].n_players, ==,
                         samples[i].count);
    }
}

static void
test_columns_come_from_the_header(void)
{
    g_auto(Read) read =
        read_text("\xef\xbb\xbfList of FIDE\r\n\r\n"
                  "ID Number Name            Fed Sex Tit WTit SEP12 Gms K B-day\r\n"
                  "12        , Kari  Solbo , NOR F       WG   2310  9   15 0\r\n"
                  "13        Ben             GER M   m                    1970\r\n");

    g_assert_cmpuint(read.label.month, ==, ARPAD_DATE(2012, 9, 1));
    g_assert_cmpuint(read.players->len, ==, 2);
    assert_player(&read, 1, "13|Ben|GER|IM|1970|0/0 0/0 0/0");
    g_assert_cmpstr(((ArpadListed *)read.players->pdata[0])->name, ==, "Kari Solbo");
    g_assert_cmpstr(((ArpadListed *)read.players->pdata[0])->title, ==, "WGM");
}

static void
test_odd_rows(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);

    add_titled(list, 1, "NOR F   WH   WH                      1850  0   20 1950  w");
    add_titled(list, 2, "NOR M             IA,IO,FT,FST,DI,SI 1851  0   20 1950");
    add_titled(list, 3, "NOR M             IA,IO,FT,FST,DI,SI,NAAFM 1852  0   20 1950");
    add_titled(list, 4, "NOR M             IA,IO,FT,FST,DI,SI,NA53  0   20 1950");
    add_titled(list, 5, "NOR M                                18x4  0   20 1950");
    add_titled(list, 6, "NOR M                                18");
    g_string_append(list, "Total: 6\n");
    add_titled(list, 7, "    M   WIM                          1857  0   20 1950");
    add_row(list, 8, "Ren\xe9", "1858  0   20 1950");

    g_auto(Read) read = read_text(list->str);

    assert_player(&read, 0, "1|Ada|NOR|WH|1950|1850/20 0/0 0/0");
    assert_player(&read, 1, "2|Ada|NOR||1950|1851/20 0/0 0/0");
    assert_player(&read, 2, "3|Ada|NOR||1950|1852/20 0/0 0/0");
    assert_player(&read, 3, "4|Ada|NOR||0|? 0/0 0/0");
    assert_player(&read, 4, "5|Ada|NOR||0|? 0/0 0/0");
    assert_player(&read, 5, "6|Ada|NOR||0|? 0/0 0/0");
    assert_player(&read, 6, "7|Ada||WIM|1950|1857/20 0/0 0/0");
    assert_player(&read, 7, "8|Ren\uFFFD|NOR||1950|1858/20 0/0 0/0");
    g_assert_cmpuint(g_strv_length(read.notes), ==, 6);
    g_assert_true(g_str_has_prefix(read.notes[1], "list:5: The figures of “Ada” can’t be read"));
    g_assert_cmpstr(read.notes[4], ==, "list:8: The row has no FIDE ID, and is left out.");
}

/* Whatever pushes a row along or writes over it, its ratings are its own or doubtful. */
static void
test_never_another_number(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    guint n_sure = 0;

    for (int run = 0; run < 3000; run++) {
        g_autoptr(GString) list = g_string_new(COMBINED);
        g_autoptr(GString) numbers = g_string_new(NULL);
        g_autofree char *letters = g_strnfill(g_rand_int_range(rand, 1, 45), 'A');
        const gsize place = strlen(COMBINED) + (g_rand_boolean(rand) ? 94 : 60);
        guint ratings[ARPAD_N_LIST_TYPES];

        for (int type = 0; type < ARPAD_N_LIST_TYPES; type++) {
            ratings[type] = g_rand_boolean(rand) ? g_rand_int_range(rand, 1400, 2100) : 0;
            g_string_append_printf(numbers, ratings[type] != 0 ? "%u  10  20 " : NO_RATING,
                                   ratings[type]);
        }
        add_row(list, 1, "Ada", g_string_append(numbers, "1990  i   ")->str);
        /* Titles that cover a whole rating with its K leave no sign of it, so they stop short. */
        g_string_erase(list, (gssize)place,
                       (gssize)MIN(strlen(letters), (gsize)g_rand_int_range(rand, 15, 29)));
        g_string_insert(list, (gssize)place, letters);
        add_row(list, 2, "Last", NO_RATING NO_RATING NO_RATING "1990");

        g_auto(Read) read = read_text(list->str);
        const ArpadListed *listed = g_ptr_array_index(read.players, 0);

        for (int type = 0; type < ARPAD_N_LIST_TYPES; type++)
            g_assert_cmpuint(listed->ratings[type].rating, ==,
                             listed->ratings[type].doubtful ? 0 : ratings[type]);
        n_sure += !listed->ratings[0].doubtful;
    }
    g_assert_cmpuint(n_sure, >, 1500);
}

static void
test_accents_padded_either_way(void)
{
    g_autoptr(GString) list = g_string_new(SINGLE);

    add_row(list, 1, "Grünfels, Jörn", "1850  0   20 1950");
    g_string_append_printf(list, "%-15u%-63sNOR M   %29s1851  0   20 1950", 2, "Grünfels, Jörn",
                           "");

    g_auto(Read) read = read_text(list->str);

    assert_player(&read, 0, "1|Grünfels, Jörn|NOR||1950|1850/20 0/0 0/0");
    assert_player(&read, 1, "2|Grünfels, Jörn|NOR||1950|1851/20 0/0 0/0");
}

#define XML_PLAYER(id, name, rating)                                                               \
    "<player>\n<fideid>" id "</fideid><name>" name "</name><country>NOR</country><title/>"         \
    "<rating>" rating "</rating><k>20</k><new>x</new><birthday> 1990 </birthday>\n</player>\n"

static void
test_xml(void)
{
    g_auto(Read) read = read_named(
        "<?xml version='1.0'?>\n<!-- <player> -->\n<playerslist a='b'>\n" XML_PLAYER(
            "1", "O&apos;N&#233;il <![CDATA[<b>]]>", "1850") XML_PLAYER("2", "A & B", "18.5")
            XML_PLAYER("", "Nobody", "1850") "</playerslist>",
        "blitz_rating_list.xml", 0);

    assert_player(&read, 0, "1|O'Néil <b>|NOR||1990|0/0 0/0 1850/20");
    assert_player(&read, 1, "2|A & B|NOR||0|0/0 0/0 ?");
    g_assert_cmpuint(read.players->len, ==, 2);
    g_assert_cmpstr(read.notes[1], ==,
                    "blitz_rating_list.xml:10: The row has no FIDE ID, and is left out.");
}

/* The blocks that it is read in end at every place of a player in turn. */
static void
test_xml_across_blocks(void)
{
    static const char player[] = XML_PLAYER("1", "A<!-- > -->&amp;B", "1850");

    for (gsize pad = 0; pad < sizeof player; pad++) {
        g_autoptr(GString) list = g_string_new(NULL);

        g_string_printf(list, "<playerslist>%*s", (int)pad, "");
        for (int i = 0; i < 500; i++)
            g_string_append(list, player);

        g_auto(Read) read = read_text(g_string_append(list, "</playerslist>")->str);

        g_assert_cmpuint(read.players->len, ==, 500);
        for (guint i = 0; i < 500; i++)
            assert_player(&read, i, "1|A&B|NOR||1990|1850/20 0/0 0/0");
    }
}

static void
test_refusals(void)
{
    g_autoptr(GString) cut = g_string_new(SINGLE);
    g_autoptr(GString) joined = g_string_new(SINGLE);
    g_autoptr(GString) junk = g_string_new(SINGLE);

    add_row(cut, 1, "Ada", "1850  0   20 1950");
    add_row(cut, 2, "Ben", "1850  0   20 19");
    add_row(joined, 1, "Ada", "1850  0   20 1950");
    for (int i = 0; i < 2000; i++)
        g_string_append(junk, "junk\n");
    assert_refused(cut->str, "list:3: The list is cut short");
    assert_refused(g_string_append(joined, COMBINED)->str, "list:3: Another list starts here");
    assert_refused(junk->str, "list:1002: The list is damaged");
    assert_refused(SINGLE, "list: The list holds no players");
    assert_refused("", "list: This is not a rating list");
    assert_refused("Ana beat Ben\n", "list: This is not a rating list");
    assert_refused("ID number Name       TitlFed  Jan11 GamesBorn  Flag\n",
                   "list: The list gives no K");
    assert_refused("<playerslist><player><rating>1</rating></player></playerslist>",
                   "list: The list gives no K");
    assert_refused("ID Number\tName\tFed\tK\n", "list: The list’s columns are not lined up");
    assert_refused("<playerslist>\n" XML_PLAYER("1", "A", "1850") "<player><fid",
                   "list:4: The list is cut short");
    assert_refused("<playerslist>\n<player>\n<k>1</name>", "list:3: The XML is damaged");
}

static void
test_proposals(void)
{
    static const struct {
        const char *name;
        ArpadListType type;
        ArpadListClue type_clue;
        ArpadDate month;
        ArpadListClue month_clue;
    } cases[] = {
        { "rapid_nov26frl_xml.xml", ARPAD_LIST_RAPID, ARPAD_LIST_CLUE_NAME, 20261101,
          ARPAD_LIST_CLUE_NAME },
        { "Blitz March 2026 (2).xml", ARPAD_LIST_BLITZ, ARPAD_LIST_CLUE_NAME, 20260301,
          ARPAD_LIST_CLUE_NAME },
        { "rapid/list 2026-04.xml", ARPAD_LIST_STANDARD, ARPAD_LIST_CLUE_NONE, 20260401,
          ARPAD_LIST_CLUE_NAME },
        { "standard_list12.xml", ARPAD_LIST_STANDARD, ARPAD_LIST_CLUE_NAME, 20270101,
          ARPAD_LIST_CLUE_DATE },
    };
    const gint64 mid_january = 1800000000;

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Read) read = read_named("<playerslist/>", cases[i].name, mid_january);

        g_assert_cmpint(read.label.type, ==, cases[i].type);
        g_assert_cmpint(read.label.type_clue, ==, cases[i].type_clue);
        g_assert_cmpuint(read.label.month, ==, cases[i].month);
        g_assert_cmpint(read.label.month_clue, ==, cases[i].month_clue);
    }

    g_auto(Read) content = read_named(SINGLE, "standard_mar26.txt", mid_january);

    g_assert_cmpuint(content.label.month, ==, JANUARY);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/reader/samples", test_samples);
    add_test("/reader/columns-come-from-the-header", test_columns_come_from_the_header);
    add_test("/reader/odd-rows", test_odd_rows);
    add_test("/reader/never-another-number", test_never_another_number);
    add_test("/reader/accents-padded-either-way", test_accents_padded_either_way);
    add_test("/reader/xml", test_xml);
    add_test("/reader/xml-across-blocks", test_xml_across_blocks);
    add_test("/reader/refusals", test_refusals);
    add_test("/reader/proposals", test_proposals);
    return run_tests();
}
