/* A player's title, federation and sex, as files write them. */
#pragma once

#include "arpad-player.h"
#include "arpad-slice.h"

/* Each amends valid UTF-8 that the caller owns, or leaves NULL. A code of up to three letters is
 * put in capitals, and an old title such as “g” or “WF” becomes today's. */
void arpad_code_tidy(char *code);
void arpad_title_tidy(char **title);

/* Today's spelling of such an old title, or NULL for any other text. */
const char *arpad_title_renew(ArpadSlice text);

ArpadSex arpad_sex_read(ArpadSlice text);
