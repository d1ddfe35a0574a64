/* A style, turned into a graph of fields. Each effect has a planner, which adds its fields and then repaints
 * the layer or adds paints to the stack. Coordinates are pixels from the top left of the layer's box. */
#pragma once

#include <babl/babl.h>

#include "compute/graph.h"
#include "effect-list.h"
#include "kernels/composite.h"
#include "kernels/pixels.h"
#include "style/style.h"

/* Where the layer is painted. Few effects need to know, so it is found only when a plan asks. */
typedef struct
{
  LqRect painted;     /* round the alpha of a half or more, or round any if there is none */
  gboolean is_solid;  /* some alpha is a half or more */
  gboolean fills_box; /* that of all four corners is: a photograph rather than a cut-out */
} LqSurvey;

/* What a plan depends on besides the style. */
typedef struct
{
  LqRect box;      /* the layer's; it starts at (0, 0) and is not empty */
  LqSurvey survey; /* planners use lq_plan_survey */
  LqRect document; /* for what is not aligned or linked with the layer */
  double pattern_x, pattern_y;
  /* Pictures are in this space with sRGB's transfer curve. It is the layer's, or sRGB for a grey layer. */
  const Babl *space;
  gboolean has_backdrop;
  LqEncoding reads, writes;
} LqSetting;

/* The value gain * field + bias, seen from a shifted position. In a paint, a mask with no field is 1. */
typedef struct
{
  LqField *field;
  int channel;
  float gain, bias;
  int shift_x, shift_y;
} LqMask;

typedef struct
{
  int targets;          /* LQ_OUTSIDE, LQ_INSIDE or both */
  LqMask coverage, cap; /* the lesser counts, clamped to 0..1 */
  LqField *picture;     /* if NULL, `color` serves */
  LqColor color;        /* in sRGB */
  float opacity;
  int mode;
  gboolean replaces; /* see LqPaintRecord */
} LqPaint;

typedef struct
{
  LqGraph *graph;
  LqSetting setting;
  LqRect bounds; /* of the result */
  gboolean uses_survey;
  const char *format; /* babl's name for a node's output, if that is data and not a picture */
  LqField *data;      /* that output, in one channel */

  /* The rest is for planners. */
  const LqStyle *style;
  gboolean photoshop_edges;
  LqField *picture; /* the layer as repainted so far; transparent outside `extent` */
  LqField *alpha;   /* its alpha, in one channel */
  LqRect extent;
  GError *error; /* the first failure */

  LqTier tier;
  GArray *paints[LQ_N_TIERS];
  GPtrArray *distances; /* for edges.c */

} LqPlan;

LqPlan *lq_plan_new (const LqStyle *style, const LqSetting *setting, GError **error);
void lq_plan_free (LqPlan *plan);

/* The body of an effect's planner follows this, and sees `plan` and its settings `effect`. */
#define LQ_PLAN_EFFECT(name)                                                                                 \
  static void plan_effect (LqPlan *plan, const lq_##name##_settings *effect);                                \
  void lq_plan_##name##_effect (LqPlan *plan, const LqSettings *effect)                                      \
  {                                                                                                          \
    plan_effect (plan, (gconstpointer) effect);                                                              \
  }                                                                                                          \
  static void plan_effect (LqPlan *plan, const lq_##name##_settings *effect)

#define LQ_DECLARE_PLANNER(name) void lq_plan_##name##_effect (LqPlan *plan, const LqSettings *effect);
LQ_EACH_EFFECT (LQ_DECLARE_PLANNER)

/* Replaces the layer's picture by one with the same alpha. */
void lq_plan_repaint (LqPlan *plan, LqField *picture);

/* Replaces it by one with another alpha. Whatever that has outside `extent` must be transparent. */
void lq_plan_replace (LqPlan *plan, LqField *picture, LqRect extent);

/* Lays a paint over those of its tier. */
void lq_plan_paint (LqPlan *plan, const LqPaint *paint);

/* Members of the LqPaint of an effect that has LQ_BLENDING_PARAMS. */
#define LQ_BLENDING_OF(effect) .opacity = (float) (effect)->opacity, .mode = (effect)->blend_mode

/* Makes the result's bounds hold the layer's extent, grown by `reach` and moved by (x, y). */
void lq_plan_cover (LqPlan *plan, double reach, double x, double y);

/* Asking makes the result depend on the whole layer. */
const LqSurvey *lq_plan_survey (LqPlan *plan);
