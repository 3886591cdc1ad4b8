#include "arpad-survey.h"

static GArray *
copy_array(GArray *array)
{
    return array != NULL ? g_array_copy(array) : NULL;
}

static void
clear_column(gpointer data)
{
    ArpadSurveyColumn *column = data;

    g_free(column->head);
    g_free(column->sample);
}

static void
clear_event(gpointer data)
{
    ArpadSurveyEvent *event = data;

    g_free(event->name);
}

ArpadChoices
arpad_choices_copy(const ArpadChoices *choices)
{
    ArpadChoices copy = *choices;

    copy.encoding = g_strdup(choices->encoding);
    copy.meanings = copy_array(choices->meanings);
    copy.left_out = copy_array(choices->left_out);
    return copy;
}

void
arpad_choices_clear(ArpadChoices *choices)
{
    g_free(choices->encoding);
    g_clear_pointer(&choices->meanings, g_array_unref);
    g_clear_pointer(&choices->left_out, g_array_unref);
    *choices = (ArpadChoices){ 0 };
}

ArpadSurvey *
arpad_survey_new(void)
{
    ArpadSurvey *survey = g_new0(ArpadSurvey, 1);

    survey->sheets = g_ptr_array_new_with_free_func(g_free);
    survey->columns = g_array_new(FALSE, FALSE, sizeof(ArpadSurveyColumn));
    survey->events = g_array_new(FALSE, FALSE, sizeof(ArpadSurveyEvent));
    g_array_set_clear_func(survey->columns, clear_column);
    g_array_set_clear_func(survey->events, clear_event);
    return survey;
}

void
arpad_survey_free(ArpadSurvey *survey)
{
    g_ptr_array_unref(survey->sheets);
    g_array_unref(survey->columns);
    g_array_unref(survey->events);
    g_free(survey);
}
