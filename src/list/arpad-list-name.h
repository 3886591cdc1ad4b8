/* Names as FIDE's lists have them: words in any order and case, whose accents were either dropped
 * or spelled out, so that Grünfels is listed as Grunfels or as Gruenfels. All text is valid UTF-8.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    ARPAD_LIST_MAX_KEYS = 16
};

/* Letters and digits in lower case. For most words the two are the same. */
typedef struct {
    char *plain;
    char *spelled;
} ArpadListWord;

/* How two names stand to each other, initials aside. */
typedef enum {
    ARPAD_NAMES_UNTOLD, /* one has no word */
    ARPAD_NAMES_APART,
    ARPAD_NAMES_OVERLAP,
    ARPAD_NAMES_AGREE, /* one has every word of the other */
} ArpadNameKinship;

/* The text's ArpadListWord. All that is no letter or digit only separates them. */
GArray *arpad_list_name_split(const char *text);

/* The text without its apostrophes, or NULL if it has none. */
char *arpad_list_name_close_up(const char *text);

/* Sets `words` to every spelling of every word, closed up too, with spaces between them. */
void arpad_list_name_spell(const char *name, GString *words);

/* Two names are the same if they share a key. Returns how many there are, 0 for no words. */
guint arpad_list_name_get_keys(const char *name, guint64 keys[ARPAD_LIST_MAX_KEYS]);

bool arpad_list_name_is_same(const char *a, const char *b);

/* Either may be NULL. */
ArpadNameKinship arpad_list_name_compare(const char *a, const char *b);
