/* The values of one effect, or of a style's own options. */
#pragma once

#include "style/declare.h"

/* Where an effect lies in a style, from the bottom up. */
typedef enum
{
  LQ_TIER_NODE,    /* an operation only, never in a style */
  LQ_TIER_REPAINT, /* repaints the layer before the others, in list order */
  LQ_TIER_DROP_SHADOW,
  LQ_TIER_OUTER_GLOW,
  LQ_TIER_EXTRUDE,
  LQ_TIER_GLASS,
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

/* What shows an effect best, in a swatch or a thumbnail. */
typedef enum
{
  LQ_SAMPLE_LETTERS,
  LQ_SAMPLE_SHAPE,
  LQ_SAMPLE_SCENE,
  LQ_N_SAMPLES
} LqSampleKind;

typedef struct LqSettings LqSettings;

typedef struct
{
  const char *name;  /* "bevel", for the operation lacquer:bevel */
  const char *label; /* untranslated */
  const char *help;  /* untranslated */
  const LqParam *params;
  int n_params;
  gsize size; /* of its settings */

  LqTier tier;
  gboolean casts_outside;  /* it may draw beyond the layer's box */
  gboolean shows_backdrop; /* its own picture may be made from the layers below */
  gboolean in_photoshop;
  const char *other_label; /* what Photoshop calls it, for searches; untranslated, and may be NULL */
  LqSampleKind sample;
  const char *shows_scene_when; /* overrides that, in the syntax of LqParam's `when`; may be NULL */
  void (*fit_thumbnail) (LqSettings *scaled); /* keeps it visible at a small scale; may be NULL */
} LqSchema;

/* The first member of each struct that LQ_DECLARE_SETTINGS makes. */
struct LqSettings
{
  const LqSchema *schema;
  gboolean enabled;
};

/* These give NULL if there is no such parameter. */
const LqParam *lq_schema_find (const LqSchema *schema, const char *name);
const LqParam *lq_schema_find_role (const LqSchema *schema, LqRole role);
const LqParam *lq_schema_find_offset (const LqSchema *schema, gsize offset);

/* The parameter of a member of typed settings. */
#define LQ_PARAM_OF(typed, member)                                                                           \
  lq_schema_find_offset ((typed)->settings.schema, offsetof (__typeof__ (*(typed)), member))

/* Settings at their defaults. */
LqSettings *lq_settings_new (const LqSchema *schema);
LqSettings *lq_settings_copy (const LqSettings *settings);
void lq_settings_free (LqSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqSettings, lq_settings_free)

/* For code that serves any parameter. `param` belongs to the settings' schema. An integer, a seed, a flag and
 * a choice's index count as numbers. */
double lq_param_number (const LqParam *param, const LqSettings *settings);
const char *lq_param_nick (const LqParam *param, const LqSettings *settings);
const char *lq_param_text (const LqParam *param, const LqSettings *settings);
LqColor lq_param_color (const LqParam *param, const LqSettings *settings);

/* These refuse an invalid value, with a message that names the parameter, and keep the old one.
 * lq_param_set_text also takes a choice's nick and a color's text. */
gboolean lq_param_set_number (const LqParam *param, LqSettings *settings, double number, GError **error);
gboolean lq_param_set_text (const LqParam *param, LqSettings *settings, const char *text, GError **error);
void lq_param_set_color (const LqParam *param, LqSettings *settings, LqColor color);

/* Keeps a reference to `text`, a GRefString that the caller knows to be valid, instead of a copy. */
void lq_param_share_text (const LqParam *param, LqSettings *settings, const char *text);

void lq_param_copy (const LqParam *param, LqSettings *to, const LqSettings *from);
gboolean lq_param_equal (const LqParam *param, const LqSettings *a, const LqSettings *b);
gboolean lq_settings_equal (const LqSettings *a, const LqSettings *b);
gboolean lq_settings_is_default (const LqSettings *settings, const LqParam *param);

/* Whether `condition`, in the syntax of LqParam's `when`, holds. */
gboolean lq_settings_meet (const LqSettings *settings, const char *condition);

/* Whether `param->when` holds. */
gboolean lq_settings_uses (const LqSettings *settings, const LqParam *param);

/* Multiplies the lengths by `factor`, within their ranges. */
void lq_settings_scale (LqSettings *settings, double factor);
