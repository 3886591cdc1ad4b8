#include "arpad-list-name.h"

#include "arpad-multimap.h"
#include "arpad-name.h"

#include <string.h>

/* With the letters decomposed, as in a name's key. */
static char *
spell_out(const char *key)
{
    static const char *const spellings[][2] = {
        { "a\u0308", "ae" }, { "o\u0308", "oe" }, { "u\u0308", "ue" },
        { "a\u030a", "aa" }, { "ø", "oe" },       { "đ", "dj" },
    };
    g_autoptr(GString) spelled = g_string_new(key);

    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++)
        g_string_replace(spelled, spellings[i][0], spellings[i][1], 0);
    return arpad_name_search_key(spelled->str);
}

static bool
is_in_word(gunichar c)
{
    /* The modifier letters serve as apostrophes. */
    return (g_unichar_isalnum(c) && (c < 0x2b9 || c > 0x2bf)) || g_unichar_ismark(c);
}

static void
clear_word(gpointer data)
{
    const ArpadListWord *word = data;

    g_free(word->plain);
    g_free(word->spelled);
}

/* A sum, so that the order of the words is nothing to it. False if the text is not ASCII. */
static bool
hash_ascii(const char *text, guint64 *sum)
{
    guint64 word = 0;

    for (*sum = 0; (guchar)*text < 0x80; text++) {
        if (g_ascii_isalnum(*text)) {
            word = word * 1099511628211 + (*text | ('a' - 'A'));
            continue;
        }
        if (word != 0)
            *sum += arpad_hash_mix(word);
        if (*text == '\0')
            return true;
        word = 0;
    }
    return false;
}

static GArray *
split_without_initials(const char *name)
{
    GArray *words = arpad_list_name_split(name != NULL ? name : "");

    for (guint i = words->len; i-- > 0;) {
        if (strlen(g_array_index(words, ArpadListWord, i).plain) == 1)
            g_array_remove_index(words, i);
    }
    return words;
}

static bool
has_word(const GArray *words, const ArpadListWord *wanted)
{
    for (guint i = 0; i < words->len; i++) {
        const ArpadListWord *word = &g_array_index(words, ArpadListWord, i);

        if (g_str_equal(word->plain, wanted->plain) || g_str_equal(word->spelled, wanted->spelled))
            return true;
    }
    return false;
}

static guint64
hash_word(const char *word)
{
    guint64 hash = 0;

    if (hash_ascii(word, &hash))
        return hash;
    for (hash = 0; *word != '\0'; word++)
        hash = arpad_hash_mix(hash + (guchar)*word);
    return hash;
}

GArray *
arpad_list_name_split(const char *text)
{
    g_autofree char *key = arpad_name_key(text);
    GArray *words = g_array_new(FALSE, FALSE, sizeof(ArpadListWord));

    g_array_set_clear_func(words, clear_word);
    for (const char *start = key; *start != '\0';) {
        const char *end = start;

        while (is_in_word(g_utf8_get_char(end)))
            end = g_utf8_next_char(end);

        g_autofree char *written = g_strndup(start, end - start);
        ArpadListWord word = { arpad_name_search_key(written), spell_out(written) };

        if (*word.plain != '\0')
            g_array_append_val(words, word);
        else
            clear_word(&word);
        start = end > start ? end : g_utf8_next_char(start);
    }
    return words;
}

char *
arpad_list_name_close_up(const char *text)
{
    static const char *const apostrophes[] = { "'", "`", "’", "ʼ" };

    if (text == NULL || (g_str_is_ascii(text) && strpbrk(text, "'`") == NULL))
        return NULL;

    GString *closed = g_string_new(text);
    guint count = 0;

    for (guint i = 0; i < G_N_ELEMENTS(apostrophes); i++)
        count += g_string_replace(closed, apostrophes[i], "", 0);
    return g_string_free(closed, count == 0);
}

void
arpad_list_name_spell(const char *name, GString *words)
{
    g_autofree char *closed = arpad_list_name_close_up(name);
    g_autofree char *both = closed != NULL ? g_strjoin(" ", name, closed, NULL) : NULL;
    const char *text = both != NULL ? both : name;

    if (g_str_is_ascii(text)) {
        g_string_assign(words, text);
        for (char *c = words->str; *c != '\0'; c++)
            *c = (char)(g_ascii_isalnum(*c) ? *c | ('a' - 'A') : ' ');
        return;
    }

    g_autoptr(GArray) split = arpad_list_name_split(text);

    g_string_truncate(words, 0);
    for (guint i = 0; i < split->len; i++) {
        const ArpadListWord *word = &g_array_index(split, ArpadListWord, i);

        g_string_append_printf(words, "%s %s ", word->plain, word->spelled);
    }
}

guint
arpad_list_name_get_keys(const char *name, guint64 keys[ARPAD_LIST_MAX_KEYS])
{
    if (hash_ascii(name, &keys[0]))
        return keys[0] != 0;

    g_autoptr(GArray) words = arpad_list_name_split(name);
    guint count = 1;

    keys[0] = 0;
    for (guint i = 0; i < words->len; i++) {
        const ArpadListWord *word = &g_array_index(words, ArpadListWord, i);
        const guint64 plain = hash_word(word->plain);
        const guint64 spelled = hash_word(word->spelled);
        const bool forks = plain != spelled && count < ARPAD_LIST_MAX_KEYS;

        for (guint key = 0; key < count; key++) {
            if (forks)
                keys[count + key] = keys[key] + spelled;
            keys[key] += plain;
        }
        count *= forks ? 2 : 1;
    }
    return words->len > 0 ? count : 0;
}

bool
arpad_list_name_is_same(const char *a, const char *b)
{
    guint64 keys[2][ARPAD_LIST_MAX_KEYS];
    const guint counts[] = { arpad_list_name_get_keys(a, keys[0]),
                             arpad_list_name_get_keys(b, keys[1]) };

    for (guint i = 0; i < counts[0]; i++) {
        for (guint j = 0; j < counts[1]; j++) {
            if (keys[0][i] == keys[1][j])
                return true;
        }
    }
    return false;
}

ArpadNameKinship
arpad_list_name_compare(const char *a, const char *b)
{
    g_autoptr(GArray) first = split_without_initials(a);
    g_autoptr(GArray) second = split_without_initials(b);
    const GArray *fewer = first->len <= second->len ? first : second;
    guint shared = 0;

    for (guint i = 0; i < fewer->len; i++)
        shared +=
            has_word(fewer == first ? second : first, &g_array_index(fewer, ArpadListWord, i));
    if (shared == fewer->len)
        return shared > 0 ? ARPAD_NAMES_AGREE : ARPAD_NAMES_UNTOLD;
    return shared > 0 ? ARPAD_NAMES_OVERLAP : ARPAD_NAMES_APART;
}
