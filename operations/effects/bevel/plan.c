#include "effects/bevel/kernels.h"
#include "effects/bevel/params.h"

#include <math.h>

#include "effects/outline/band.h"
#include "kernels/remap.h"
#include "render/fills.h"
#include "render/height.h"
#include "render/rules.h"

/* Shade that would not fade by itself, under a gloss contour or a texture, ends this steeply at the bevel's
 * foot. */
#define FOOT_GAIN 8.4

typedef struct
{
  LqPlan *plan;
  const LqBevelSettings *effect;
  LqBevelKind kind;
  LqSlope slope;
  LqLight light;
  LqField *texture; /* its brightness, or NULL */
} Bevel;

/* The height under "contour", which spans the share "range" of the slope. */
static LqField *
shape_profile (const Bevel *bevel, LqField *height)
{
  double range = bevel->effect->range;
  double start = bevel->kind == LQ_BEVEL_OUTER   ? 0
                 : bevel->kind == LQ_BEVEL_INNER ? 1 - range
                                                 : (1 - range) / 2;
  GBytes *table = lq_curve_table (bevel->effect->contour);
  LqMask position = lq_mask_map (lq_mask (height), 1 / range, -start / range);

  if (!table)
    return lq_sum (bevel->plan, &position, 1, -G_MAXFLOAT, G_MAXFLOAT);

  LqField *within = lq_mask_field (bevel->plan, position);
  LqField *shaped =
      lq_field (bevel->plan->graph, LQ_RUN (curve, lq_no_params, .position = { within }), .table = table);

  if (!bevel->plan->rules->slope_outlasts_range)
    return shaped;
  return lq_sum (bevel->plan,
                 (LqMask[]) { lq_mask (shaped), position, lq_mask_map (lq_mask (within), -1, 0) }, 3,
                 -G_MAXFLOAT, G_MAXFLOAT);
}

static LqField *
texture_of (LqPlan *plan, const LqBevelSettings *effect)
{
  LqPatternControls *texture = LQ_PATTERN_OF (effect);

  if (!plan->rules->unlinked_texture_has_phase && !texture->link)
    texture->phase_x = texture->phase_y = 0;
  return lq_brightness (plan, lq_pattern_fill (plan, texture));
}

/* Dark parts of the texture are high. */
static LqField *
add_texture (const Bevel *bevel, LqField *height)
{
  double depth = bevel->effect->texture_depth * (bevel->effect->texture_invert ? -1 : 1);

  return lq_sum (bevel->plan,
                 (LqMask[]) { lq_mask (height), lq_mask_map (lq_mask (bevel->texture), -depth, depth / 2) },
                 2, -G_MAXFLOAT, G_MAXFLOAT);
}

static LqField *
surface_of (const Bevel *bevel, LqField *height)
{
  if (bevel->effect->use_contour)
    height = shape_profile (bevel, height);
  return bevel->effect->use_texture ? add_texture (bevel, height) : height;
}

static LqField *
light_surface (const Bevel *bevel, LqField *surface, LqBevelLightParams params)
{
  LqInput height = { surface, LQ_AROUND (1) };

  return params.shininess > 0
             ? lq_field (bevel->plan->graph, LQ_RUN (bevel_specular, params, .height = height))
             : lq_field (bevel->plan->graph, LQ_RUN (bevel_light, params, .height = height));
}

/* The light on the bevel's surface: the mean of several samples under an anti-aliased contour. */
static LqField *
light_bevel (const Bevel *bevel, LqBevelLightParams params)
{
  LqMask samples[LQ_CONTOUR_SAMPLES];

  if (!bevel->effect->use_contour || !bevel->effect->contour_antialias
      || !lq_has_curve (bevel->effect->contour))
    return light_surface (bevel, surface_of (bevel, bevel->slope.height), params);
  for (int i = 0; i < LQ_CONTOUR_SAMPLES; i++)
    {
      LqField *surface = surface_of (bevel, lq_contour_sample (bevel->plan, bevel->slope.height, i));

      samples[i] =
          lq_mask_map (lq_mask (light_surface (bevel, surface, params)), 1.0 / LQ_CONTOUR_SAMPLES, 0);
    }
  return lq_sum (bevel->plan, samples, LQ_CONTOUR_SAMPLES, -1, 1);
}

/* Sharpens the creases of a hard chisel, and applies "soften". */
static LqField *
finish (const Bevel *bevel, LqField *shade)
{
  LqPlan *plan = bevel->plan;
  LqCreaseParams creases = { (float) (0.5 / bevel->slope.width) };
  double soften = bevel->effect->soften;
  gboolean has_facets = bevel->effect->technique == LQ_TECHNIQUE_CHISEL_HARD
                        && bevel->slope.width > LQ_CREASE_REACH && !bevel->effect->use_contour
                        && !bevel->effect->use_texture;

  if (has_facets && plan->rules->sharpens_creases && soften < 1)
    shade = lq_field (plan->graph,
                      LQ_RUN (bevel_creases, creases, .shade = { shade, LQ_AROUND (LQ_CREASE_REACH - 1) },
                              .height = { bevel->slope.height, LQ_AROUND (LQ_CREASE_REACH) }));
  return lq_soften (plan, shade, soften);
}

static LqField *
shade_bevel (const Bevel *bevel, LqBevelLightParams params)
{
  LqShadeParams split = { bevel->light.is_point ? 0.5f : bevel->light.at.z };

  params.gives_shade = !lq_has_curve (bevel->effect->gloss_contour);

  LqField *light = light_bevel (bevel, params);

  if (params.gives_shade)
    return finish (bevel, light);
  light =
      lq_contour (bevel->plan, lq_mask (light), bevel->effect->gloss_contour, bevel->effect->gloss_antialias)
          .field;
  return finish (bevel, lq_field (bevel->plan->graph, LQ_RUN (bevel_shade, split, .light = { light })));
}

static void
paint_side (const Bevel *bevel, int targets, gboolean is_sunk, LqMask cap)
{
  const LqBevelSettings *effect = bevel->effect;
  double rise = bevel->slope.width * effect->depth;
  LqBevelLightParams params = { bevel->light, (float) MAX (rise, bevel->plan->rules->least_rise) };

  if (is_sunk != (effect->direction == LQ_DIRECTION_DOWN))
    params.scale = -params.scale;

  LqMask shade = lq_mask (shade_bevel (bevel, params));
  LqPaint highlight = { targets,
                        shade,
                        cap,
                        NULL,
                        effect->highlight_color,
                        (float) effect->highlight_opacity,
                        effect->highlight_mode,
                        .label = N_ ("Bevel Highlight") };

  lq_plan_paint (bevel->plan, &(LqPaint) { targets, lq_mask_map (shade, -1, 0), cap, NULL,
                                           effect->shadow_color, (float) effect->shadow_opacity,
                                           effect->shadow_mode, .label = N_ ("Bevel Shadow") });
  lq_plan_paint (bevel->plan, &highlight);
  if (effect->specular <= 0)
    return;
  params.shininess = (float) effect->shininess;
  highlight.coverage = lq_mask (finish (bevel, light_bevel (bevel, params)));
  highlight.opacity = (float) effect->specular;
  highlight.mode = LQ_BLEND_SCREEN;
  highlight.label = N_ ("Bevel Reflection");
  lq_plan_paint (bevel->plan, &highlight);
}

/* A tile's neighbours shape its bevel, but their own is not drawn. */
static LqMask
within_box (LqPlan *plan, LqMask cap)
{
  LqRect box = plan->scene.box;
  LqWithinParams params = { box.left, box.top, box.right, box.bottom };
  LqMask within = lq_mask (lq_field (plan->graph, LQ_RUN (within, params)));

  if (!cap.field)
    return within;
  return lq_mask (lq_sum (
      plan, (LqMask[]) { lq_mask (lq_mask_field (plan, cap)), lq_mask_map (within, 1, -1) }, 2, 0, 1));
}

/* What limits the shade outside the layer. */
static LqMask
foot_of (const Bevel *bevel)
{
  const LqBevelSettings *effect = bevel->effect;
  double (*shade_beyond_foot) (double) = bevel->plan->rules->shade_beyond_foot;
  double beyond = lq_has_curve (effect->gloss_contour) || effect->use_texture ? 0
                  : shade_beyond_foot ? shade_beyond_foot (effect->altitude)
                                      : 1;

  return beyond < 1 ? lq_mask_map (lq_mask (bevel->slope.height), FOOT_GAIN, beyond) : (LqMask) { 0 };
}

/* The widest outline of the layer's shape, or NULL. */
static const LqOutlineSettings *
find_stroke (const LqStyle *style)
{
  const LqOutlineSettings *widest = NULL;

  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqOutlineSettings *effect = style->effects->pdata[i];

      if (effect->settings.schema == &lq_outline_schema && effect->settings.enabled
          && effect->source == LQ_OUTLINE_OF_SHAPE && effect->size > (widest ? widest->size : 0))
        widest = effect;
    }
  return widest;
}

LQ_PLAN_EFFECT (bevel)
{
  Bevel bevel = { plan, effect, effect->kind,
                  .light = lq_light (plan, effect->angle, effect->altitude, LQ_LAMP_OF (effect)) };
  const LqOutlineSettings *stroke = bevel.kind == LQ_BEVEL_STROKE ? find_stroke (plan->style) : NULL;
  double size = effect->size, soften = effect->soften;
  gboolean wraps = effect->wrap;

  if (bevel.kind == LQ_BEVEL_STROKE && !stroke)
    return;
  if (plan->rules->sun && !bevel.light.is_point)
    bevel.light.at = plan->rules->sun (bevel.light.at);
  if (effect->use_texture)
    bevel.texture = texture_of (plan, effect);
  if (stroke)
    bevel.kind = stroke->position == LQ_OUTLINE_OUTSIDE  ? LQ_BEVEL_OUTER
                 : stroke->position == LQ_OUTLINE_INSIDE ? LQ_BEVEL_INNER
                                                         : LQ_BEVEL_EMBOSS;
  bevel.slope =
      plan->rules->slope (plan, wraps ? lq_tile (plan, plan->alpha, 1.5 * size + soften + 32) : plan->alpha,
                          bevel.kind, effect->technique, size);
  if (bevel.slope.is_dear)
    lq_keep (bevel.slope.height);

  if (bevel.kind != LQ_BEVEL_OUTER)
    paint_side (&bevel, LQ_INSIDE, FALSE, stroke ? lq_band (plan, stroke, TRUE) : (LqMask) { 0 });
  if (bevel.kind == LQ_BEVEL_INNER)
    return;

  LqMask cap = stroke ? lq_band (plan, stroke, FALSE) : foot_of (&bevel);

  paint_side (&bevel, LQ_OUTSIDE, bevel.kind == LQ_BEVEL_PILLOW, wraps ? within_box (plan, cap) : cap);
  if (!wraps && !stroke)
    lq_plan_cover (plan, bevel.slope.reach + soften, 0, 0);
}
