/* The values of one effect, or of a style's own options. */
#pragma once

#include "style/color.h"
#include "style/param.h"

/* Where an effect lies in a style, from the bottom up. */
typedef enum
{
  LQ_TIER_NODE,    /* an operation only, never in a style */
  LQ_TIER_REPAINT, /* repaints the layer before the others, in list order */
  LQ_TIER_DROP_SHADOW,
  LQ_TIER_OUTER_GLOW,
  LQ_TIER_PATTERN_OVERLAY,
  LQ_TIER_GRADIENT_OVERLAY,
  LQ_TIER_COLOR_OVERLAY,
  LQ_TIER_SATIN,
  LQ_TIER_INNER_GLOW,
  LQ_TIER_INNER_SHADOW,
  LQ_TIER_OUTLINE,
  LQ_TIER_BEVEL,
  LQ_N_TIERS
} LqTier;

typedef struct
{
  const char *name;  /* "bevel", for the operation lacquer:bevel */
  const char *label; /* untranslated */
  const char *help;  /* untranslated */
  LqTier tier;
  const LqParam *params;
  int n_params;
} LqSchema;

#define LQ_PARAMS(array) .params = (array), .n_params = G_N_ELEMENTS (array)

typedef struct
{
  double number; /* also an integer, a seed, a flag or a choice's index */
  LqColor color;
  char *text; /* a GRefString */
} LqValue;

typedef struct
{
  const LqSchema *schema;
  LqValue values[]; /* one for each of the schema's parameters */
} LqSettings;

/* NULL if there is no such parameter. */
const LqParam *lq_schema_find (const LqSchema *schema, const char *name);

/* Settings at their defaults. */
LqSettings *lq_settings_new (const LqSchema *schema);
LqSettings *lq_settings_copy (const LqSettings *settings);
void lq_settings_free (LqSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqSettings, lq_settings_free)

/* In all of these, a `name` that the schema lacks is a programming error. */
double lq_number (const LqSettings *settings, const char *name);
float lq_float (const LqSettings *settings, const char *name);
int lq_int (const LqSettings *settings,
            const char *name); /* an integer, a flag, a choice's index, a seed's bits */
gboolean lq_is (const LqSettings *settings, const char *name, const char *nick);
const char *lq_nick (const LqSettings *settings, const char *name);
LqColor lq_color (const LqSettings *settings, const char *name);
const char *lq_text (const LqSettings *settings, const char *name);

/* These refuse an invalid value, with a message that names the parameter, and keep the old one.
 * lq_set_text also takes a choice's nick and a color's text. */
gboolean lq_set_number (LqSettings *settings, const char *name, double number, GError **error);
gboolean lq_set_text (LqSettings *settings, const char *name, const char *text, GError **error);
void lq_set_color (LqSettings *settings, const char *name, LqColor color);

/* Keeps a reference to `text`, a GRefString that the caller knows to be valid, instead of a copy. */
void lq_share_text (LqSettings *settings, const char *name, char *text);

gboolean lq_settings_is_default (const LqSettings *settings, const LqParam *param);

/* Whether `param->when` holds. */
gboolean lq_settings_uses (const LqSettings *settings, const LqParam *param);

/* Multiplies the lengths by `factor`, within their ranges. */
void lq_settings_scale (LqSettings *settings, double factor);
