/* A style: its own options and a list of effects. Plain data, with no knowledge of rendering. */
#pragma once

#include "style/settings.h"

#define LQ_STYLE_MAX_EFFECTS 100
#define LQ_STYLE_MAX_PATTERN_MEGAPIXELS 64

typedef struct
{
  LqSettings *options; /* of lq_style_schema */
  GPtrArray *effects;  /* owns its LqSettings */
} LqStyle;

extern const LqSchema lq_style_schema;

/* Every effect and node, ending with NULL. */
extern const LqSchema *const lq_effect_schemas[];

/* NULL if there is no effect or node of that name. */
const LqSchema *lq_effect_schema_find (const char *name);

LqStyle *lq_style_new (void);
LqStyle *lq_style_copy (const LqStyle *style);
void lq_style_free (LqStyle *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqStyle, lq_style_free)

/* The plain style that lacquer:style draws when it is given none. */
LqStyle *lq_style_new_default (void);

/* Appends the named effect at its defaults. The style owns the result. */
LqSettings *lq_style_add (LqStyle *style, const char *effect_name);

/* Readers call this after each effect, so that a small file cannot ask for gigabytes of patterns. */
gboolean lq_style_check_limits (const LqStyle *style, GError **error);

/* Scale Effects: multiplies every length by `factor`. */
void lq_style_scale (LqStyle *style, double factor);

/* Copies the style's light into the "angle" and "altitude" of each effect that has "global-light" on. */
void lq_style_apply_global_light (LqStyle *style);
