#pragma once

#include <adwaita.h>

#define ARPAD_TYPE_APPLICATION (arpad_application_get_type())
G_DECLARE_FINAL_TYPE(ArpadApplication, arpad_application, ARPAD, APPLICATION, AdwApplication)

ArpadApplication *arpad_application_new(void);
