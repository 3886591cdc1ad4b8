/* Preloaded into any GTK 4 program, this says when the first frame is painted, and ends it. */
#include <gtk/gtk.h>
#include <unistd.h>

static gboolean
painted(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    g_print("painted\n");
    _exit(0);
}

__attribute__((constructor)) static void
watch_frames(void)
{
    g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
    g_signal_add_emission_hook(g_signal_lookup("after-paint", GDK_TYPE_FRAME_CLOCK), 0, painted,
                               NULL, NULL);
}
