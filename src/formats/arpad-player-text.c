#include "arpad-player-text.h"

void
arpad_code_tidy(char *code)
{
    if (code == NULL || strlen(code) > strlen("WGM") || !g_str_is_ascii(code))
        return;
    for (; *code != '\0'; code++)
        *code = g_ascii_toupper(*code);
}

void
arpad_title_tidy(char **title)
{
    const char *renewed = *title != NULL ? arpad_title_renew(arpad_slice_of(*title)) : NULL;

    if (renewed != NULL) {
        g_free(*title);
        *title = g_strdup(renewed);
    }
    arpad_code_tidy(*title);
}

const char *
arpad_title_renew(ArpadSlice text)
{
    static const char *const titles[][2] = {
        { "g", "GM" },   { "m", "IM" },   { "f", "FM" },   { "c", "CM" },   { "wg", "WGM" },
        { "wm", "WIM" }, { "wi", "WIM" }, { "wf", "WFM" }, { "wc", "WCM" },
    };

    for (guint i = 0; text.len > 0 && i < G_N_ELEMENTS(titles); i++) {
        if (arpad_slice_is(text, titles[i][0]))
            return titles[i][1];
    }
    return NULL;
}

ArpadSex
arpad_sex_read(ArpadSlice text)
{
    if (arpad_slice_is(text, "m") || arpad_slice_is(text, "male") || arpad_slice_is(text, "man") ||
        arpad_slice_is(text, "boy"))
        return ARPAD_SEX_MALE;
    if (arpad_slice_is(text, "f") || arpad_slice_is(text, "w") || arpad_slice_is(text, "female") ||
        arpad_slice_is(text, "woman") || arpad_slice_is(text, "girl"))
        return ARPAD_SEX_FEMALE;
    return ARPAD_SEX_UNKNOWN;
}
