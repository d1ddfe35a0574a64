/* Single effects that outlast the dialog: the one that was copied, and the user's default of each kind. */
#pragma once

#include "style/style.h"

/* An effect as it is when it is first switched on, or a style's plain options. */
LqSettings *lq_default_settings (const LqSchema *schema);

/* With NULL for `effect`, the default is Lacquer's own again. */
gboolean lq_set_default (const LqSchema *schema, const LqSettings *effect, GError **error);
gboolean lq_has_own_default (const LqSchema *schema);

gboolean lq_copy_effect (const LqSettings *effect, GError **error);

/* NULL if none was copied. */
LqSettings *lq_copied_effect (void);
