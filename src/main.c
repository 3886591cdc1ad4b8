#include "arpad-application.h"
#include "arpad-language.h"

#include <signal.h>

int
main(int argc, char **argv)
{
    arpad_language_init("../po");
    /* A limit on the size of files is then an error to report, like a full disk. */
    (void)signal(SIGXFSZ, SIG_IGN);

    g_autoptr(ArpadApplication) application = arpad_application_new();

    return g_application_run(G_APPLICATION(application), argc, argv);
}
