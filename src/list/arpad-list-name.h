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

/* The text's ArpadListWord. All that is no letter or digit only separates them. */
GArray *arpad_list_name_split(const char *text);

/* Sets `words` to every spelling of every word, with spaces between them. */
void arpad_list_name_spell(const char *name, GString *words);

/* Two names are the same if they share a key. Returns how many there are, 0 for no words. */
guint arpad_list_name_get_keys(const char *name, guint64 keys[ARPAD_LIST_MAX_KEYS]);
