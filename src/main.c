#include "arpad-application.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

int
main(int argc, char **argv)
{
    (void)setlocale(LC_ALL, "");
    /* A limit on the size of files is then an error to report, like a full disk. */
    (void)signal(SIGXFSZ, SIG_IGN);
    bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    g_autoptr(ArpadApplication) application = arpad_application_new();

    return g_application_run(G_APPLICATION(application), argc, argv);
}
