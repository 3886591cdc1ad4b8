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

void
arpad_list_name_spell(const char *name, GString *words)
{
    if (g_str_is_ascii(name)) {
        g_string_assign(words, name);
        for (char *c = words->str; *c != '\0'; c++)
            *c = (char)(g_ascii_isalnum(*c) ? *c | ('a' - 'A') : ' ');
        return;
    }

    g_autoptr(GArray) split = arpad_list_name_split(name);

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
