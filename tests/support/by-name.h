/* Settings by their parameters' names, for tests that know only those. */
#pragma once

#include "style/style.h"

static inline const LqParam *
lq_named (gconstpointer settings, const char *name)
{
  const LqParam *param = lq_schema_find (((const LqSettings *) settings)->schema, name);

  if (!param)
    g_error ("there is no parameter %s", name);
  return param;
}

#define lq_number(of, name) lq_param_number (lq_named (of, name), (const LqSettings *) (of))
#define lq_int(of, name) ((int) (gint64) lq_number (of, name))
#define lq_text(of, name) lq_param_text (lq_named (of, name), (const LqSettings *) (of))
#define lq_style_add(style, name) lq_style_append (style, lq_effect_schema_find (name))

static inline gboolean
lq_set_number (gpointer settings, const char *name, double value, GError **error)
{
  return lq_param_set_number (lq_named (settings, name), settings, value, error);
}

static inline gboolean
lq_set_text (gpointer settings, const char *name, const char *value, GError **error)
{
  return lq_param_set_text (lq_named (settings, name), settings, value, error);
}
