/* What the command line asks for, checked before any file is read. */
#pragma once

#include "arpad-call-output.h"
#include "arpad-survey.h"

#define ARPAD_CLI_NAME "arpad-cli"

typedef struct {
    char *answer;         /* to --help or --version, and then the rest is not checked; else NULL */
    GStrv inputs;         /* at least one path, or "-" */
    ArpadChoices choices; /* for every input */
    char *output;         /* NULL for standard output */
    char *list;           /* a rating list's path, or NULL */
    ArpadCallOutput wanted;

    /* What is to replace the event's own. */
    bool has_method;
    ArpadMethod method;
    ArpadDate date;      /* or 0 */
    double k;            /* or none */
    double start_rating; /* or none */
} ArpadCall;

/* False for a wrong call. Clear `call` either way. */
bool arpad_call_parse(ArpadCall *call, char **argv, GError **error);
void arpad_call_clear(ArpadCall *call);

/* All but the method, which the import is told. */
void arpad_call_apply(const ArpadCall *call, ArpadDetails *details);

/* Whether the path stands for standard input or output. */
static inline bool
arpad_call_is_standard(const char *path)
{
    return g_str_equal(path, "-");
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ArpadCall, arpad_call_clear)
