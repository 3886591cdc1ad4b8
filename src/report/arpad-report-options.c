#include "arpad-report-options.h"

#include <glib/gi18n.h>
#include <langinfo.h>

ArpadReportOptions
arpad_report_options_copy(const ArpadReportOptions *options)
{
    ArpadReportOptions copy = *options;

    if (options->players != NULL)
        copy.players = g_array_copy(options->players);
    return copy;
}

void
arpad_report_options_clear(ArpadReportOptions *options)
{
    g_clear_pointer(&options->players, g_array_unref);
}

const char *
arpad_report_kind_get_name(ArpadReportKind kind)
{
    static const char *const names[ARPAD_N_REPORTS] = {
        [ARPAD_REPORT_SUMMARY] = N_("Summary"),
        [ARPAD_REPORT_CROSSTABLE] = N_("Crosstable"),
        [ARPAD_REPORT_SLIPS] = N_("Slips"),
    };

    return _(names[kind]);
}

const char *
arpad_report_order_get_name(ArpadReportOrder order)
{
    static const char *const names[ARPAD_N_REPORT_ORDERS] = {
        [ARPAD_REPORT_BY_RANK] = N_("Rank"),
        [ARPAD_REPORT_BY_NAME] = N_("Name"),
        [ARPAD_REPORT_BY_CHANGE] = N_("Change"),
    };

    return _(names[order]);
}

ArpadPaper
arpad_paper_resolve(ArpadPaper paper)
{
    if (paper != ARPAD_PAPER_LOCALE)
        return paper;
#ifdef __GLIBC__
    static const unsigned int letter_millimetres = 216;

    /* The number comes in the bytes of the pointer. */
    const union {
        const char *text;
        unsigned int number;
    } width = { nl_langinfo(_NL_PAPER_WIDTH) };

    if (width.number == letter_millimetres)
        return ARPAD_PAPER_LETTER;
#endif
    return ARPAD_PAPER_A4;
}
