/* Settings by their parameters' names, which no compiler checks. */
#pragma once

#include "style/settings.h"

static inline const LqParam *
lq_named (gconstpointer settings, const char *name)
{
  const LqParam *param = lq_schema_find (((const LqSettings *) settings)->schema, name);

  if (!param)
    g_error ("there is no parameter %s", name);
  return param;
}

#define lq_number(of, name) lq_param_number (lq_named (of, name), (const LqSettings *) (of))
#define lq_float(of, name) ((float) lq_number (of, name))
#define lq_int(of, name) ((int) (gint64) lq_number (of, name))
#define lq_nick(of, name) lq_param_nick (lq_named (of, name), (const LqSettings *) (of))
#define lq_is(of, name, nick) g_str_equal (lq_nick (of, name), nick)
#define lq_color(of, name) lq_param_color (lq_named (of, name), (const LqSettings *) (of))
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

static inline void
lq_set_color (gpointer settings, const char *name, LqColor value)
{
  lq_param_set_color (lq_named (settings, name), settings, value);
}

static inline void
lq_share_text (gpointer settings, const char *name, const char *value)
{
  lq_param_share_text (lq_named (settings, name), settings, value);
}
