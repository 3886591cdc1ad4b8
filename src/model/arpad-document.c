#include "arpad-document.h"

#include "arpad-date-text.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    PLAYERS_AT_A_TIME = 100
};

typedef struct {
    ArpadEdit *edit;
    ArpadSpot spot;
    ArpadRevision revision; /* that it leads to */
} Step;

struct _ArpadDocument {
    GObject parent_instance;

    ArpadEvent *event;
    ArpadRatings *ratings;
    ArpadNames *names;
    ArpadRoster *roster; /* or NULL until it is needed, as is the next */
    ArpadNear *near;
    guint n_indexed; /* players, in those three */
    guint indexing;
    GArray *places;    /* a game's index by its id, which may be out of date... */
    bool places_fresh; /* ...unless this is set */

    GArray *history; /* Step */
    guint n_done;
    bool typing;
    ArpadRevision first_revision;
    ArpadRevision last_revision;
    ArpadRevision saved_revision;

    ArpadOrigin origin;
};

enum {
    SIGNAL_CHANGED,
    SIGNAL_REPLACED,
    SIGNAL_RELOCATED,
    SIGNAL_REVISITED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(ArpadDocument, arpad_document, G_TYPE_OBJECT)

static void
clear_step(gpointer data)
{
    const Step *step = data;

    arpad_edit_free(step->edit);
}

/* In idle moments, so that the first search or typed game does not have to. */
static gboolean
index_players(gpointer data)
{
    ArpadDocument *self = data;
    const guint until = MIN(self->n_indexed + PLAYERS_AT_A_TIME, self->event->players->len);

    arpad_roster_prepare(arpad_document_get_roster(self), until);
    arpad_near_prepare(arpad_document_get_near(self), until);
    while (self->n_indexed < until)
        arpad_names_prepare(self->names, self->n_indexed++);
    if (until < self->event->players->len)
        return G_SOURCE_CONTINUE;
    self->indexing = 0;
    return G_SOURCE_REMOVE;
}

static void
forget_players(ArpadDocument *self)
{
    self->n_indexed = 0;
    if (self->indexing == 0)
        self->indexing = g_idle_add_full(G_PRIORITY_LOW, index_players, self, NULL);
    g_clear_pointer(&self->roster, arpad_roster_free);
    g_clear_pointer(&self->near, arpad_near_free);
}

static void
clear_event(ArpadDocument *self)
{
    forget_players(self);
    g_array_set_size(self->history, 0);
    g_clear_pointer(&self->ratings, arpad_ratings_free);
    g_clear_pointer(&self->names, arpad_names_free);
    g_clear_pointer(&self->event, arpad_event_free);
}

static void
set_origin(ArpadDocument *self, const ArpadOrigin *origin)
{
    arpad_origin_clear(&self->origin);
    if (origin != NULL)
        self->origin = arpad_origin_copy(origin);
}

static void
rate_again(ArpadDocument *self)
{
    arpad_ratings_free(self->ratings);
    self->ratings = arpad_rate(self->event);
    self->places_fresh = false;
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

static void
revisit(ArpadDocument *self, guint index)
{
    const Step step = g_array_index(self->history, Step, index);

    self->typing = false;
    arpad_edit_reverse(step.edit);
    if (arpad_edit_changes_identities(step.edit))
        forget_players(self);
    rate_again(self);
    g_signal_emit(self, signals[SIGNAL_REVISITED], 0, &step.spot);
}

static bool
is_placed(ArpadDocument *self, ArpadGameId id)
{
    if (id >= self->places->len)
        return false;

    const guint index = g_array_index(self->places, guint, id);

    return index < self->event->games->len && arpad_event_get_game(self->event, index)->id == id;
}

static void
arpad_document_finalize(GObject *object)
{
    ArpadDocument *self = ARPAD_DOCUMENT(object);

    clear_event(self);
    g_source_remove(self->indexing);
    g_array_unref(self->history);
    g_array_unref(self->places);
    arpad_origin_clear(&self->origin);
    G_OBJECT_CLASS(arpad_document_parent_class)->finalize(object);
}

static void
arpad_document_class_init(ArpadDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = arpad_document_finalize;

    signals[SIGNAL_CHANGED] = g_signal_new("changed", ARPAD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_REPLACED] = g_signal_new("replaced", ARPAD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_RELOCATED] = g_signal_new("relocated", ARPAD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                             NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_REVISITED] = g_signal_new("revisited", ARPAD_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                             NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
arpad_document_init(ArpadDocument *self)
{
    self->places = g_array_new(FALSE, TRUE, sizeof(guint));
    self->history = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(self->history, clear_step);
}

ArpadDocument *
arpad_document_new(ArpadMethod method)
{
    ArpadDocument *self = g_object_new(ARPAD_TYPE_DOCUMENT, NULL);
    ArpadEvent *event = arpad_event_new(arpad_date_today());

    event->details.rules.method = method;
    arpad_event_add_player(event, arpad_player_new(1, NULL, ARPAD_DEFAULT_START_RATING));
    arpad_document_replace(self, event, NULL);
    return self;
}

void
arpad_document_replace(ArpadDocument *self, ArpadEvent *event, const ArpadOrigin *origin)
{
    clear_event(self);
    self->event = event;
    self->names = arpad_names_new(event);
    self->n_done = 0;
    self->typing = false;
    self->saved_revision = self->first_revision = ++self->last_revision;
    set_origin(self, origin);
    rate_again(self);
    g_signal_emit(self, signals[SIGNAL_RELOCATED], 0);
    g_signal_emit(self, signals[SIGNAL_REPLACED], 0);
}

const ArpadEvent *
arpad_document_get_event(ArpadDocument *self)
{
    return self->event;
}

const ArpadRatings *
arpad_document_get_ratings(ArpadDocument *self)
{
    return self->ratings;
}

ArpadNames *
arpad_document_get_names(ArpadDocument *self)
{
    return self->names;
}

ArpadRoster *
arpad_document_get_roster(ArpadDocument *self)
{
    if (self->roster == NULL)
        self->roster = arpad_roster_new(self->event);
    return self->roster;
}

ArpadNear *
arpad_document_get_near(ArpadDocument *self)
{
    if (self->near == NULL)
        self->near = arpad_near_new(self->event);
    return self->near;
}

ArpadMethod
arpad_document_get_method(ArpadDocument *self)
{
    return self->event->details.rules.method;
}

const ArpadGame *
arpad_document_find_game(ArpadDocument *self, ArpadGameId id, guint *index)
{
    if (id != 0 && !self->places_fresh && !is_placed(self, id)) {
        g_array_set_size(self->places, self->event->last_game_id + 1);
        for (guint i = 0; i < self->event->games->len; i++)
            g_array_index(self->places, guint, arpad_event_get_game(self->event, i)->id) = i;
        self->places_fresh = true;
    }
    if (!is_placed(self, id))
        return NULL;
    if (index != NULL)
        *index = g_array_index(self->places, guint, id);
    return arpad_event_get_game(self->event, g_array_index(self->places, guint, id));
}

ArpadEdit *
arpad_document_begin(ArpadDocument *self)
{
    return arpad_edit_new(self->event);
}

void
arpad_document_commit(ArpadDocument *self, ArpadEdit *edit, ArpadSpot spot, ArpadEditMode mode)
{
    if (arpad_edit_is_empty(edit)) {
        arpad_edit_free(edit);
        return;
    }

    if (arpad_edit_changes_identities(edit))
        forget_players(self);

    const Step step = { edit, spot, ++self->last_revision };
    Step *last = self->typing ? &g_array_index(self->history, Step, self->n_done - 1) : NULL;

    self->typing = mode == ARPAD_EDIT_KEYSTROKE;
    if (self->typing && last != NULL && last->spot.player == spot.player &&
        last->spot.game == spot.game) {
        arpad_edit_absorb(last->edit, edit);
        last->revision = step.revision;
    } else {
        g_array_set_size(self->history, self->n_done++);
        g_array_append_val(self->history, step);
    }
    rate_again(self);
}

void
arpad_document_abort(ArpadDocument *self, ArpadEdit *edit)
{
    if (arpad_edit_changes_identities(edit))
        forget_players(self);
    arpad_edit_take_back(edit);
    arpad_edit_free(edit);
    self->places_fresh = false;
}

void
arpad_document_end_typing(ArpadDocument *self)
{
    self->typing = false;
}

bool
arpad_document_can_undo(ArpadDocument *self)
{
    return self->n_done > 0;
}

bool
arpad_document_can_redo(ArpadDocument *self)
{
    return self->n_done < self->history->len;
}

void
arpad_document_undo(ArpadDocument *self)
{
    if (arpad_document_can_undo(self))
        revisit(self, --self->n_done);
}

void
arpad_document_redo(ArpadDocument *self)
{
    if (arpad_document_can_redo(self))
        revisit(self, self->n_done++);
}

const ArpadOrigin *
arpad_document_get_origin(ArpadDocument *self)
{
    return &self->origin;
}

void
arpad_document_accept_file(ArpadDocument *self)
{
    g_free(self->origin.stamp);
    self->origin.stamp = arpad_origin_stamp(self->origin.file);
}

GFile *
arpad_document_get_file(ArpadDocument *self)
{
    return self->origin.is_event_file ? self->origin.file : NULL;
}

char *
arpad_document_dup_title(ArpadDocument *self)
{
    if (self->event->details.name != NULL)
        return g_strdup(self->event->details.name);
    if (self->origin.file == NULL)
        return g_strdup(_("New Event"));

    g_autofree char *base = g_file_get_basename(self->origin.file);
    char *dot = strrchr(base, '.');

    if (dot != NULL && dot > base)
        *dot = '\0';
    return g_filename_display_name(base);
}

ArpadRevision
arpad_document_get_revision(ArpadDocument *self)
{
    return self->n_done > 0 ? g_array_index(self->history, Step, self->n_done - 1).revision
                            : self->first_revision;
}

void
arpad_document_mark_saved(ArpadDocument *self, const ArpadOrigin *origin, ArpadRevision revision)
{
    /* Or the next Save would write this event over the one that was open before. */
    if (revision < self->first_revision)
        return;
    set_origin(self, origin);
    self->saved_revision = revision;
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
    g_signal_emit(self, signals[SIGNAL_RELOCATED], 0);
}

void
arpad_document_mark_unsaved(ArpadDocument *self)
{
    self->saved_revision = ++self->last_revision;
    g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

bool
arpad_document_is_modified(ArpadDocument *self)
{
    return arpad_document_get_revision(self) != self->saved_revision;
}

bool
arpad_document_is_untouched(ArpadDocument *self)
{
    return self->origin.file == NULL && self->history->len == 0 &&
           !arpad_document_is_modified(self);
}
