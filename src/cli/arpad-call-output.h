/* The options that say what to write. */
#pragma once

#include "arpad-writers.h"

/* It starts zeroed. */
typedef struct {
    ArpadExport export; /* its players are there once they have been found */
    bool has_format;
    bool has_report;
    GStrv players; /* names or start numbers, or NULL */
    gboolean ladder_games;
    gboolean decimal_comma;
} ArpadCallOutput;

void arpad_call_output_add_options(ArpadCallOutput *output, GOptionContext *context);

/* Once the options are read: settles what they left open. `path` may be NULL. */
bool arpad_call_output_settle(ArpadCallOutput *output, const char *path, GError **error);

bool arpad_call_output_find_players(ArpadCallOutput *output, const ArpadEvent *event,
                                    GError **error);

void arpad_call_output_clear(ArpadCallOutput *output);

/* Sets a G_OPTION_ERROR and is always false, for `return arpad_call_refuse(...)`. */
#define arpad_call_refuse(error, ...)                                                              \
    (g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), false)
