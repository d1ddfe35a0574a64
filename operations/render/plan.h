/* The planners' workbench, which lasts while one drawing is made. Each effect's planner adds its fields, and
 * then repaints the layer or adds paints to the stack. */
#pragma once

#include "compute/host.h"
#include "effect-list.h"
#include "kernels/composite.h"
#include "render/scene.h"
#include "style/style.h"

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
  gboolean is_layer; /* it paints the layer's own colors */
  const char *label; /* untranslated; NULL takes the effect's */
} LqPaint;

/* A coverage, which is 0 outside the extent. With no alpha it is empty. */
typedef struct
{
  LqField *alpha;
  LqRect extent;
} LqBody;

typedef struct LqRules LqRules;

typedef struct
{
  LqGraph *graph;
  LqScene scene;
  const LqStyle *style;
  const LqRules *rules;
  const LqSettings *effect; /* the one that is being planned */

  LqField *picture; /* the layer as repainted so far; transparent outside `extent` */
  LqField *alpha;   /* its alpha, in one channel */
  LqRect extent;
  LqRect bounds;                 /* of all that is painted so far */
  LqBody layer, outlined, walls; /* what may cast a shadow, known once the tiers above are planned */
  GArray *paints;                /* of LqPaint, from the bottom up */

  const char *format; /* babl's name for a node's output, if that is data and not a picture */
  LqField *data;      /* that output, in one channel */
  GError *error;      /* the first failure */

  LqSurvey survey; /* planners use lq_plan_survey */
  gboolean uses_survey, uses_document, uses_backdrop;
  const LqHost *host; /* NULL unless the layer can be read now */
  gboolean reads_pixels;
  gboolean wraps;       /* the layer repeats without end, and `extent` holds its nearest repeats */
  GPtrArray *distances; /* edges.c's own */
} LqPlan;

/* A plan with the layer's picture and no effect yet. The caller owns its graph. */
LqPlan lq_plan_start (const LqStyle *style, const LqScene *scene, LqSurvey survey);
void lq_plan_clear (LqPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LqPlan, lq_plan_clear)

/* Runs the planners of the style's effects, and puts the layer among their paints. */
void lq_plan_add_effects (LqPlan *plan);

/* Fails the plan if its tables and `for_fields` bytes together are more than a style may take. */
void lq_plan_check_memory (LqPlan *plan, gint64 for_fields);

/* A source as the host gives it. */
LqField *lq_plan_pixels (LqPlan *plan, LqSource source);

/* The layers below as a picture, or NULL if they cannot be seen. Asking makes the result follow them. */
LqField *lq_plan_backdrop (LqPlan *plan);

/* If the layer is empty and no effect has repainted it, gives it the pixels of the layers below, within its
 * box. */
void lq_plan_borrow_backdrop (LqPlan *plan);

/* For what is not aligned or linked with the layer. Asking makes the result change as the layer moves. */
LqRect lq_plan_document (LqPlan *plan);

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

/* Both bodies as one. */
LqBody lq_plan_unite (LqPlan *plan, LqBody a, LqBody b);

/* For an effect below the layer: sets `alpha` and `extent` to those of the layer, with its outlines if asked,
 * and with the walls of its extrusions. */
void lq_plan_cast_from (LqPlan *plan, gboolean is_outlined);

/* Lays a paint over those so far. */
void lq_plan_paint (LqPlan *plan, const LqPaint *paint);

/* Members of the LqPaint of an effect that has LQ_BLENDING_PARAMS. */
#define LQ_BLENDING_OF(effect) .opacity = (float) (effect)->opacity, .mode = (effect)->blend_mode

/* Makes the result's bounds hold the layer's extent, grown by `reach` and moved by (x, y). */
void lq_plan_cover (LqPlan *plan, double reach, double x, double y);

/* Asking makes the result depend on the whole layer. */
const LqSurvey *lq_plan_survey (LqPlan *plan);
