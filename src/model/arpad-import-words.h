/* What the preview of an import calls things. All of it is plain text, and a `char *` is the
 * caller's to free. */
#pragma once

#include "arpad-importer.h"

/* One line of a list. Both are owned, and the second may be empty. */
typedef struct {
    char *title;
    char *subtitle;
} ArpadPhrase;

void arpad_phrase_clear(ArpadPhrase *phrase);

const char *arpad_words_content(ArpadContent content);
const char *arpad_words_meaning(ArpadMeaning meaning);

/* The cause, after the source's name and the line where there are such. */
char *arpad_words_failure(const char *name, guint line, const GError *error);
char *arpad_words_import_failure(ArpadImporter *importer);

/* The rest are for a preview without an error. These three count what the files hold, and say
 * what the event would gain. */
ArpadPhrase arpad_phrase_players(const ArpadImportPreview *preview);
ArpadPhrase arpad_phrase_games(const ArpadImportPreview *preview);
char *arpad_words_imported(const ArpadImportPreview *preview);

ArpadPhrase arpad_phrase_player(const ArpadEvent *event, ArpadPlayerId id);
ArpadPhrase arpad_phrase_game(const ArpadEvent *event, const ArpadGame *game);
ArpadPhrase arpad_phrase_difference(const ArpadImportPreview *preview,
                                    const ArpadDifference *difference);
ArpadPhrase arpad_phrase_doubt(const ArpadImportPreview *preview, const ArpadDoubt *doubt);

/* "Ben (1650)". */
char *arpad_words_candidate(const ArpadImportPreview *preview, ArpadJoin candidate);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadPhrase, arpad_phrase_clear)
