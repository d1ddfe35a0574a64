/* GIMP's own dialog can show a gradient, a contour or a pattern only as text. So an effect's operation has a
 * choice "NAME-stock" before each, which takes the text's place unless it is "custom". */
#pragma once

#include "style/settings.h"

/* The schema of the operation of `effect`. It is never freed. */
const LqSchema *lq_schema_with_stock (const LqSchema *effect);

/* The effect that settings of such a schema describe. */
LqSettings *lq_settings_resolve_stock (const LqSettings *properties);
