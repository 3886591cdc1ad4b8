#include "arpad-list-change.h"

#include "arpad-k-words.h"
#include "arpad-list-words.h"
#include "arpad-text.h"
#include "arpad-words.h"

#include <glib/gi18n.h>

enum {
    PROP_CHOSEN = 1
};

G_DEFINE_FINAL_TYPE(ArpadListChange, arpad_list_change, G_TYPE_OBJECT)

static char *
find_refusal(const ArpadListMatch *match, const ArpadPlayer *player, const ArpadDetails *details)
{
    if (match->kind == ARPAD_MATCH_AMBIGUOUS)
        return g_strdup(_("Several listed players have this name. Pick one in Edit Player."));
    if (match->kind == ARPAD_MATCH_CONTESTED)
        return g_strdup(_("The listed player of this name may be another of this event’s."));
    if (match->kind == ARPAD_MATCH_NONE)
        return g_strdup(player->fide_id != 0 ? _("This FIDE ID is not in the list.")
                                             : _("This name is not in the list."));
    if (match->kind == ARPAD_MATCH_NAME && arpad_list_match_is_refuted(match))
        return arpad_list_words_refuted(match);
    if (arpad_listed_get_figures(match->listed, details).doubtful)
        return g_strdup(_("The list’s rating is doubtful."));
    return NULL;
}

static char *
describe_figures(const ArpadAdjustment *before, const ArpadAdjustment *after)
{
    g_autofree char *old_rating = arpad_words_rating(before->rating);
    g_autofree char *new_rating = arpad_words_rating(after->rating);
    GString *text = g_string_new(old_rating);

    if (!arpad_same(before->rating, after->rating))
        arpad_words_add(text, " → ", new_rating);
    if (arpad_has(after->k)) {
        g_string_append_printf(text, " · K %s", arpad_text_number(before->k).str);
        if (before->k != after->k)
            arpad_words_add(text, " → ", arpad_text_number(after->k).str);
    }
    return g_string_free(text, FALSE);
}

static void
add_details(GString *note, const ArpadPlayer *before, const ArpadPlayer *after)
{
    const struct {
        bool added;
        const char *name;
    } details[] = {
        { before->name == NULL && after->name != NULL, _("name") },
        { !arpad_same(before->k, after->k), _("the list’s K") },
        { before->title == NULL && after->title != NULL, C_("chess", "title") },
        { before->federation == NULL && after->federation != NULL, _("federation") },
        { before->birth != after->birth, _("birth year") },
        { before->sex != after->sex, _("sex") },
    };
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < G_N_ELEMENTS(details); i++) {
        if (details[i].added)
            arpad_words_add(names, ", ", details[i].name);
    }
    /* Translators: %s is a list such as “title, birth year”. */
    g_string_append_printf(note, _("Adds %s"), names->str);
}

static char *
describe_change(const ArpadListChange *self, const ArpadEvent *event, const ArpadListMatch *match,
                double rating, bool k_moves)
{
    const ArpadListed *listed = match->listed;
    const ArpadListFigures figures = arpad_listed_get_figures(listed, &event->details);
    GString *note = g_string_new(NULL);

    if (self->kind == ARPAD_CHANGE_QUESTION || self->kind == ARPAD_CHANGE_DOUBT) {
        g_autofree char *name = arpad_list_words_name(listed);
        g_autofree char *facts = arpad_list_words_facts(listed);
        g_autofree char *question = g_strdup_printf(_("Is this %s (%s)?"), name, facts);
        g_autofree char *text = arpad_list_words_differences(question, match->differences);

        g_string_assign(note, text);
    }
    if (self->kind == ARPAD_CHANGE_DETAILS)
        add_details(note, arpad_event_get_player(event, self->adjustment.player), self->player);
    if (figures.from != arpad_list_type_for(event->details.rules.method) &&
        rating == figures.rating)
        arpad_words_add(note, "\n", _("The standard rating stands in"));
    if (k_moves) {
        g_autoptr(ArpadPlayer) then = arpad_player_copy(self->player);

        then->rating = figures.rating;
        then->k = figures.k;

        g_autofree char *reason = arpad_words_k_of(
            &event->details, then,
            &(ArpadPlayerFigures){ .k = then->k, .listed_k = then->k, .k_source = ARPAD_K_OWN });

        arpad_words_add(note, "\n", reason);
    }
    return g_string_free(note, FALSE);
}

/* Returns the rating and K as they would be. */
static ArpadAdjustment
take(ArpadListChange *self, const ArpadEvent *event, const ArpadListed *listed,
     const ArpadAdjustment *in_force, ArpadDate month, ArpadListTaking taking)
{
    const ArpadPlayer *player = arpad_event_get_player(event, self->adjustment.player);
    const ArpadListFigures figures = arpad_listed_get_figures(listed, &event->details);

    self->player =
        arpad_list_take(player, listed, &event->details, month == 0 ? taking : ARPAD_TAKE_DETAILS);
    if (month == 0)
        return (ArpadAdjustment){ .rating = self->player->rating, .k = self->player->k };
    if (taking == ARPAD_TAKE_MISSING && arpad_has(in_force->rating))
        return *in_force;
    if (in_force->date != month || !arpad_same(in_force->rating, figures.rating) ||
        in_force->k != arpad_or(figures.k, in_force->k)) {
        self->adjustment.rating = figures.rating;
        self->adjustment.k = figures.k;
    }
    return (ArpadAdjustment){ .rating = arpad_or(figures.rating, in_force->rating),
                              .k = figures.k };
}

static void
arpad_list_change_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, ARPAD_LIST_CHANGE(object)->chosen);
}

static void
arpad_list_change_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    ArpadListChange *self = ARPAD_LIST_CHANGE(object);
    const bool chosen = g_value_get_boolean(value) && self->kind != ARPAD_CHANGE_REFUSED;

    if (chosen == self->chosen)
        return;
    self->chosen = chosen;
    g_object_notify_by_pspec(object, spec);
}

static void
arpad_list_change_finalize(GObject *object)
{
    ArpadListChange *self = ARPAD_LIST_CHANGE(object);

    g_free(self->name);
    g_free(self->figures);
    g_free(self->note);
    g_clear_pointer(&self->player, arpad_player_free);
    G_OBJECT_CLASS(arpad_list_change_parent_class)->finalize(object);
}

static void
arpad_list_change_class_init(ArpadListChangeClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = arpad_list_change_get_property;
    object_class->set_property = arpad_list_change_set_property;
    object_class->finalize = arpad_list_change_finalize;
    g_object_class_install_property(
        object_class, PROP_CHOSEN,
        g_param_spec_boolean("chosen", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
arpad_list_change_init(ArpadListChange *self)
{
}

ArpadListChange *
arpad_list_change_new(const ArpadEvent *event, const ArpadListMatch *match,
                      const ArpadAdjustment *in_force, ArpadDate month, ArpadListTaking taking)
{
    g_autoptr(ArpadListChange) self = g_object_new(ARPAD_TYPE_LIST_CHANGE, NULL);
    const ArpadPlayer *player = arpad_event_get_player(event, match->player);
    char *refusal = find_refusal(match, player, &event->details);

    self->name = arpad_words_player(player);
    self->adjustment = (ArpadAdjustment){ match->player, month, ARPAD_NONE, ARPAD_NONE };
    if (refusal != NULL) {
        self->kind = ARPAD_CHANGE_REFUSED;
        self->figures = g_strdup("");
        self->note = refusal;
        return g_steal_pointer(&self);
    }

    const ArpadAdjustment after = take(self, event, match->listed, in_force, month, taking);
    const bool adjusts = !arpad_adjustment_is_empty(&self->adjustment);
    const bool k_moves = arpad_has(after.k) && after.k != in_force->k;

    if (!adjusts && arpad_player_equal(player, self->player))
        return NULL;
    if (match->differences != 0)
        self->kind = ARPAD_CHANGE_DOUBT;
    else if (match->kind == ARPAD_MATCH_NAME)
        self->kind = ARPAD_CHANGE_QUESTION;
    else if (adjusts || k_moves || !arpad_same(after.rating, in_force->rating))
        self->kind = ARPAD_CHANGE_FIGURES;
    else
        self->kind = ARPAD_CHANGE_DETAILS;
    self->chosen = self->kind != ARPAD_CHANGE_QUESTION && self->kind != ARPAD_CHANGE_DOUBT;
    self->figures = describe_figures(in_force, &after);
    self->note = describe_change(self, event, match, after.rating, k_moves);
    return g_steal_pointer(&self);
}
