/* Reads text as a file, and puts what came of it into words that a test can compare. */
#pragma once

#include "arpad-import.h"

#define TEST_TODAY ARPAD_DATE(2030, 6, 15)

typedef struct {
    ArpadEvent *event; /* NULL if a file was refused... */
    GError *error;     /* ...and then why, and where */
    guint line;
    char *notes; /* each ends in a line feed */
    bool is_event_file;
    ArpadSurvey *survey; /* of the last file */

    /* "1 Ana 1600 K20; 2 Ben" */
    char *players;
    /* "R1 2027-01-05 Ana 1-0 Ben; Ana ½ bye; Ana 1-0 Ben forfeit; Ana * Ben" */
    char *games;
} TestReading;

typedef struct {
    const char *text;
    gsize line;
    const char *cause; /* a part of the message */
    ArpadImportError code;
} TestRefusal;

/* The files, named "1", "2" and so on, end in NULL. */
TestReading *test_read_files(const char *encoding, const char *const *files);
#define test_read(...) test_read_files(NULL, (const char *const[]){ __VA_ARGS__, NULL })

TestReading *test_read_bytes(const char *encoding, const char *bytes, gsize size);
TestReading *test_read_chosen(const ArpadChoices *choices, const char *bytes, gsize size);
TestReading *test_read_stream(GInputStream *stream, GCancellable *cancellable);
void test_reading_free(TestReading *reading);

void test_assert_holds(const char *text, const char *part);
void test_assert_refused(const TestReading *reading, guint line, const char *cause,
                         ArpadImportError code);
void test_assert_refusals(const TestRefusal *refusals, gsize count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestReading, test_reading_free)
