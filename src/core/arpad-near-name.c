/* A name is words and labels. A label is a number, a single letter or a Roman numeral: people add
 * one to tell “Team A” from “Team B”, so close names have the same labels in the same order. */
#include "arpad-near-name.h"

#include "arpad-multimap.h"
#include "arpad-name.h"

#include <string.h>

enum {
    /* Of two words a slip apart, the longer. “Li” and “Lu”, or “Jr” and “Sr”, are no slip. */
    FEWEST_LETTERS_FOR_A_SLIP = 3
};

struct ArpadNearName {
    const char *joined; /* all parts, with nothing between them but for two numbers */
    const char *labels; /* in order, each with a space after it */
    const char *words;  /* the same, but sorted */
    guint letters;      /* in the words */
    char key[];         /* the other strings follow it */
};

typedef struct {
    const char *start;
    const char *end;
} Part;

typedef enum {
    CLASS_GAP,
    CLASS_LETTER,
    CLASS_DIGIT,
} Class;

static gsize
size_of(Part part)
{
    return part.end - part.start;
}

static Class
classify(const char *p)
{
    if ((guchar)*p < 0x80)
        return g_ascii_isalpha(*p) ? CLASS_LETTER : g_ascii_isdigit(*p) ? CLASS_DIGIT : CLASS_GAP;

    const gunichar c = g_utf8_get_char(p);

    if (g_unichar_isdigit(c))
        return CLASS_DIGIT;
    /* GLib counts pictures as punctuation, but “Team ♔” is not “Team ♚”. */
    return g_unichar_ispunct(c) && g_unichar_type(c) != G_UNICODE_OTHER_SYMBOL ? CLASS_GAP
                                                                               : CLASS_LETTER;
}

/* The first run of letters or of digits, which is empty at the end of the text. */
static Part
find_part(const char *text)
{
    while (*text != '\0' && classify(text) == CLASS_GAP)
        text = g_utf8_next_char(text);

    const Class class = classify(text);
    Part part = { text, text };

    while (*part.end != '\0' && classify(part.end) == class)
        part.end = g_utf8_next_char(part.end);
    return part;
}

/* The same in a list of words or labels, where it is quicker. */
static Part
first_listed(const char *list)
{
    const char *space = strchr(list, ' ');

    return (Part){ list, space != NULL ? space : list };
}

/* Up to 39. */
static bool
is_roman_numeral(Part part)
{
    static const char *const units[] = {
        "", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"
    };

    for (int tens = 0; tens < 3 && part.start < part.end && *part.start == 'x'; tens++)
        part.start++;
    if (part.start < part.end && *part.start != 'i' && *part.start != 'v')
        return false;
    for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
        if (strlen(units[i]) == size_of(part) && memcmp(units[i], part.start, size_of(part)) == 0)
            return true;
    }
    return false;
}

/* In Chinese, Japanese and Korean one character is a syllable or a word, and another one makes
 * another name. */
static bool
is_wide(Part part)
{
    return (guchar)*part.start >= 0x80 && g_unichar_iswide(g_utf8_get_char(part.start));
}

static bool
is_label(Part part)
{
    return classify(part.start) == CLASS_DIGIT || is_roman_numeral(part) ||
           (g_utf8_next_char(part.start) == part.end && !is_wide(part));
}

static guint
count_letters(Part word)
{
    guint letters = 0;

    for (const char *p = word.start; p < word.end; p = g_utf8_next_char(p))
        letters++;
    return letters;
}

static int
compare_parts(gconstpointer a, gconstpointer b)
{
    const Part *first = a;
    const Part *second = b;
    const int order = memcmp(first->start, second->start, MIN(size_of(*first), size_of(*second)));

    return order != 0 ? order : (int)size_of(*first) - (int)size_of(*second);
}

static char *
put(char *end, Part part, bool spaced)
{
    memcpy(end, part.start, size_of(part));
    end += size_of(part);
    if (spaced)
        *end++ = ' ';
    return end;
}

/* The bytes that the two start with alike, in whole characters. */
static gsize
count_common(Part a, Part b)
{
    gsize common = 0;

    while (common < MIN(size_of(a), size_of(b)) &&
           g_utf8_get_char(a.start + common) == g_utf8_get_char(b.start + common))
        common = g_utf8_next_char(a.start + common) - a.start;
    return common;
}

static Part
drop_letter(Part word)
{
    return (Part){ word.start < word.end ? g_utf8_next_char(word.start) : word.end, word.end };
}

static bool
same(Part a, Part b)
{
    return compare_parts(&a, &b) == 0;
}

/* Of two words that differ. */
static bool
are_a_slip_apart(Part a, Part b)
{
    if (is_wide(a) || is_wide(b) ||
        MAX(count_letters(a), count_letters(b)) < FEWEST_LETTERS_FOR_A_SLIP)
        return false;

    const gsize common = count_common(a, b);

    a.start += common;
    b.start += common;

    const Part rest_a = drop_letter(a);
    const Part rest_b = drop_letter(b);

    if (same(rest_a, rest_b) || same(rest_a, b) || same(a, rest_b))
        return true;
    return size_of(rest_a) > 0 && size_of(rest_b) > 0 &&
           g_utf8_get_char(a.start) == g_utf8_get_char(rest_b.start) &&
           g_utf8_get_char(b.start) == g_utf8_get_char(rest_a.start) &&
           same(drop_letter(rest_a), drop_letter(rest_b));
}

/* Whether each of two sorted lists has just one word that the other lacks, and which. */
static bool
find_odd_words(const char *a, const char *b, Part odd[2])
{
    const char *lists[2] = { a, b };
    guint found[2] = { 0, 0 };

    while (*lists[0] != '\0' || *lists[1] != '\0') {
        const Part words[2] = { first_listed(lists[0]), first_listed(lists[1]) };
        const int order = compare_parts(&words[0], &words[1]);
        const int lower = *lists[0] == '\0' || (*lists[1] != '\0' && order > 0);

        lists[lower] = words[lower].end + 1;
        if (order == 0)
            lists[!lower] = words[!lower].end + 1;
        else if (found[lower]++ == 0)
            odd[lower] = words[lower];
        else
            return false;
    }
    return found[0] == 1 && found[1] == 1;
}

static guint64
hash_on(guint64 hash, const char *start, const char *end)
{
    for (; start < end; start++)
        hash = hash * 1000003 + (guchar)*start;
    return hash;
}

static guint64
hash_string(guint64 seed, const char *text)
{
    return arpad_hash_mix(hash_on(seed, text, text + strlen(text)));
}

/* Without the letter from `cut` to `resume`, if they differ. */
static guint64
hash_word(Part word, const char *cut, const char *resume)
{
    return arpad_hash_mix(hash_on(hash_on(0, word.start, cut), resume, word.end));
}

ArpadNearName *
arpad_near_name_new(const char *name)
{
    g_autofree char *key = arpad_name_key(name);

    if (*key == '\0')
        return NULL;

    g_autofree char *unaccented = g_str_is_ascii(key) ? NULL : arpad_name_search_key(name);
    const char *plain = unaccented != NULL ? unaccented : key;
    const gsize length = strlen(plain);
    const gsize key_size = strlen(key) + 1;
    /* The parts once joined, and once with a space after each. */
    ArpadNearName *self = g_malloc0(sizeof *self + key_size + 3 * (length + 1));
    char *joined = (char *)memcpy(self->key, key, key_size) + key_size;
    char *listed = joined + length + 1;
    g_autofree Part *words = g_new(Part, length + 1);
    guint n_words = 0;
    bool after_number = false;

    self->joined = joined;
    self->labels = listed;
    for (Part part = find_part(plain); size_of(part) > 0; part = find_part(part.end)) {
        const bool number = classify(part.start) == CLASS_DIGIT;

        if (number && after_number)
            *joined++ = ' ';
        after_number = number;
        joined = put(joined, part, false);
        if (is_label(part))
            listed = put(listed, part, true);
        else
            words[n_words++] = part;
    }

    self->words = ++listed;
    qsort(words, n_words, sizeof *words, compare_parts);
    for (guint i = 0; i < n_words; i++) {
        listed = put(listed, words[i], true);
        self->letters += count_letters(words[i]);
    }
    return self;
}

ArpadCloseness
arpad_near_name_compare(const ArpadNearName *a, const ArpadNearName *b)
{
    Part odd[2];

    if (strcmp(a->key, b->key) == 0)
        return ARPAD_CLOSENESS_SAME;
    if (*a->joined == '\0' || *b->joined == '\0')
        return ARPAD_CLOSENESS_NONE;
    if (strcmp(a->joined, b->joined) == 0)
        return ARPAD_CLOSENESS_SPELLING;
    if (strcmp(a->labels, b->labels) != 0)
        return ARPAD_CLOSENESS_NONE;
    if (strcmp(a->words, b->words) == 0)
        return ARPAD_CLOSENESS_ORDER;
    if (MAX(a->letters, b->letters) <= ARPAD_NEAR_LETTERS &&
        find_odd_words(a->words, b->words, odd) && are_a_slip_apart(odd[0], odd[1]))
        return ARPAD_CLOSENESS_SLIP;
    return ARPAD_CLOSENESS_NONE;
}

/* Words a slip apart are the same once a letter is dropped from one or both. A name's hash is the
 * sum of its words', so their order does not count, and one word's share can be exchanged. */
guint
arpad_near_name_hash(const ArpadNearName *name, guint32 hashes[ARPAD_NEAR_HASHES])
{
    guint64 sum = hash_string(1, name->labels);
    guint count = 0;
    Part word;

    hashes[count++] = hash_string(2, *name->joined != '\0' ? name->joined : name->key);
    for (word = first_listed(name->words); size_of(word) > 0; word = first_listed(word.end + 1))
        sum += hash_word(word, word.end, word.end);
    hashes[count++] = sum;
    if (name->letters > ARPAD_NEAR_LETTERS)
        return count;

    for (word = first_listed(name->words); size_of(word) > 0; word = first_listed(word.end + 1)) {
        const guint64 others = sum - hash_word(word, word.end, word.end);

        if (is_wide(word) || count_letters(word) < FEWEST_LETTERS_FOR_A_SLIP)
            continue;
        for (const char *p = word.start; p < word.end; p = g_utf8_next_char(p)) {
            hashes[count] = others + hash_word(word, p, g_utf8_next_char(p));
            /* Either letter of a double one leaves the same. */
            count += hashes[count] != hashes[count - 1];
        }
    }
    return count;
}
