#include "arpad-name.h"

static void
check_text(char *(*convert)(const char *), const char *name, const char *wanted)
{
    g_autofree char *text = convert(name);

    g_assert_cmpstr(text, ==, wanted);
}

static bool
same_player(const char *a, const char *b)
{
    g_autofree char *first = arpad_name_key(a);
    g_autofree char *second = arpad_name_key(b);

    return g_str_equal(first, second);
}

static bool
finds(const char *query, const char *name)
{
    g_autofree char *key = arpad_name_search_key(name);
    g_autofree char *query_key = arpad_name_search_key(query);
    g_auto(GStrv) words = g_strsplit(query_key, " ", -1);

    return arpad_name_matches(key, (const char *const *)words);
}

static void
test_tidy(void)
{
    check_text(arpad_name_tidy, " \tNovak,\r\n  Ána ", "Novak, Ána");
    check_text(arpad_name_tidy, "李\u3000明\u00a0", "李 明");
    check_text(arpad_name_tidy, " \n", NULL);
    check_text(arpad_name_tidy, NULL, NULL);
}

/* A word processor's line break is a vertical tab, and Unicode has a "next line" too. */
static void
test_rare_white_space(void)
{
    check_text(arpad_name_tidy, "Novak,\vAna\xc2\x85", "Novak, Ana");
}

static void
test_same_player(void)
{
    g_assert_true(same_player("NOVAK,  Ana ", "novak, ana"));
    g_assert_true(same_player("Ren\u00e9", "RENE\u0301"));
    g_assert_true(same_player("Strauß", "STRAUSS"));
    g_assert_true(same_player("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"));
    check_text(arpad_name_key, NULL, "");
}

static void
test_invisible_characters(void)
{
    g_assert_true(same_player("Ana", "\u200eAna\u200b"));
    g_assert_true(same_player("Novak, Ana", "\ufeff No\u00advak, \u2060 Ana\ufe0f \u200f"));
    g_assert_true(same_player("Ren\u00e9", "Rene\u034f\u0301"));
    check_text(arpad_name_key, "\u200b", "");
    check_text(arpad_name_tidy, "علی\u200cرضا", "علی\u200cرضا");
}

static void
test_nothing_looser_is_the_same(void)
{
    g_assert_false(same_player("René", "Rene"));
    g_assert_false(same_player("Novak, Ana", "Ana Novak"));
    g_assert_false(same_player("Novak, Ana", "Novak,Ana"));
}

static void
test_search(void)
{
    g_assert_true(finds("jorn grun", "Grünfels, Jörn"));
    g_assert_true(finds("Solbø", "Solbo, Kari"));
    g_assert_true(finds("bjorn", "Bjørn"));
    g_assert_true(finds("lukasz", "Łukasz"));
    g_assert_true(finds("isik", "İŞIK"));
    g_assert_true(finds("dorde", "Đorđe"));
    g_assert_true(finds("иван", "Иванов"));
    g_assert_true(finds("", "Ana"));
    g_assert_false(finds("ana berg", "Novak, Ana"));
    g_assert_false(finds("李", "王 明"));
}

static void
test_search_keeps_letters_without_ascii(void)
{
    g_assert_true(finds("MƏM", "Məmmədov"));
    g_assert_false(finds("ə", "Ɔsei"));
    g_assert_false(finds("?", "Məmmədov"));
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/names/tidy", test_tidy);
    g_test_add_func("/names/rare-white-space", test_rare_white_space);
    g_test_add_func("/names/same-player", test_same_player);
    g_test_add_func("/names/invisible-characters", test_invisible_characters);
    g_test_add_func("/names/nothing-looser-is-the-same", test_nothing_looser_is_the_same);
    g_test_add_func("/names/search", test_search);
    g_test_add_func("/names/search-keeps-letters-without-ascii",
                    test_search_keeps_letters_without_ascii);
    return g_test_run();
}
