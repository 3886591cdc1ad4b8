/* What a writer produces, in memory. */
#pragma once

#include "arpad-plain.h"
#include "arpad-test-events.h"

/* The event is freed before the report is used, which it must outlive. */
static inline ArpadReport *
summarise(ArpadEvent *event)
{
    ArpadRatings *ratings = arpad_rate(event);
    ArpadReport *report = arpad_report_build(ratings, &(ArpadReportOptions){ 0 });

    arpad_ratings_free(ratings);
    arpad_event_free(event);
    return report;
}

/* Takes a memory stream, and gives what was written to it. */
static inline char *
take_text(GOutputStream *stream)
{
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(stream);
    char *text = g_strndup(g_memory_output_stream_get_data(memory),
                           g_memory_output_stream_get_data_size(memory));

    g_object_unref(stream);
    return text;
}

/* A stream that is full after a few bytes. */
static inline GOutputStream *
new_full_stream(void)
{
    return g_memory_output_stream_new(g_malloc(16), 16, NULL, g_free);
}
