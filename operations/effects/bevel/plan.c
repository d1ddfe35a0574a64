#include "effects/bevel/kernels.h"

#include <math.h>

#include "kernels/remap.h"
#include "render/band.h"
#include "render/fills.h"
#include "render/height.h"

/* Shade that would not fade by itself, under a gloss contour or a texture, ends this steeply at the bevel's
 * foot. */
#define FOOT_GAIN 8.4

typedef struct
{
  LqPlan *plan;
  const LqSettings *effect;
  LqBevelKind kind;
  LqSlope slope;
  LqLight light;
} Bevel;

/* The height under "contour", which spans the share "range" of the slope. */
static LqField *
shape_profile (const Bevel *bevel, LqField *height)
{
  double range = lq_number (bevel->effect, "range");
  double start = bevel->kind == LQ_BEVEL_OUTER   ? 0
                 : bevel->kind == LQ_BEVEL_INNER ? 1 - range
                                                 : (1 - range) / 2;
  GBytes *table = lq_curve_table (bevel->effect, "contour");
  LqMask position = lq_mask_map (lq_mask (height), 1 / range, -start / range);

  if (!table)
    return lq_sum (bevel->plan, &position, 1, -G_MAXFLOAT, G_MAXFLOAT);
  return lq_field (bevel->plan->graph,
                   LQ_RUN (curve, lq_no_params, .position = { lq_mask_field (bevel->plan, position) }),
                   .table = table);
}

/* Dark parts of the texture are high. */
static LqField *
add_texture (const Bevel *bevel, LqField *height)
{
  double depth =
      lq_number (bevel->effect, "texture-depth") * (lq_int (bevel->effect, "texture-invert") ? -1 : 1);
  LqField *brightness = lq_brightness (bevel->plan, lq_pattern_fill (bevel->plan, bevel->effect));

  return lq_sum (bevel->plan,
                 (LqMask[]) { lq_mask (height), lq_mask_map (lq_mask (brightness), -depth, depth / 2) }, 2,
                 -G_MAXFLOAT, G_MAXFLOAT);
}

static LqField *
surface_of (const Bevel *bevel, LqField *height)
{
  if (lq_int (bevel->effect, "use-contour"))
    height = shape_profile (bevel, height);
  return lq_int (bevel->effect, "use-texture") ? add_texture (bevel, height) : height;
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

  if (!lq_int (bevel->effect, "use-contour") || !lq_int (bevel->effect, "contour-antialias")
      || !lq_has_curve (bevel->effect, "contour"))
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
  double soften = lq_number (bevel->effect, "soften");
  gboolean has_facets = lq_is (bevel->effect, "technique", "chisel-hard")
                        && bevel->slope.width > LQ_CREASE_REACH && !lq_int (bevel->effect, "use-contour")
                        && !lq_int (bevel->effect, "use-texture");

  if (has_facets && !plan->photoshop_edges && soften < 1)
    shade = lq_field (plan->graph,
                      LQ_RUN (bevel_creases, creases, .shade = { shade, LQ_AROUND (LQ_CREASE_REACH - 1) },
                              .height = { bevel->slope.height, LQ_AROUND (LQ_CREASE_REACH) }));
  return lq_soften (plan, shade, soften);
}

static LqField *
shade_bevel (const Bevel *bevel, LqBevelLightParams params)
{
  LqShadeParams split = { bevel->light.is_point ? 0.5f : bevel->light.at.z };

  params.gives_shade = !lq_has_curve (bevel->effect, "gloss-contour");

  LqField *light = light_bevel (bevel, params);

  if (params.gives_shade)
    return finish (bevel, light);
  light = lq_contour (bevel->plan, lq_mask (light), bevel->effect, "gloss-contour",
                      lq_int (bevel->effect, "gloss-antialias"))
              .field;
  return finish (bevel, lq_field (bevel->plan->graph, LQ_RUN (bevel_shade, split, .light = { light })));
}

static void
paint_side (const Bevel *bevel, int targets, gboolean is_sunk, LqMask cap)
{
  const LqSettings *effect = bevel->effect;
  double rise = bevel->slope.width * lq_number (effect, "depth");
  LqBevelLightParams params = { bevel->light, (float) (bevel->plan->photoshop_edges ? MAX (rise, 1) : rise) };

  if (is_sunk != lq_is (effect, "direction", "down"))
    params.scale = -params.scale;

  LqMask shade = lq_mask (shade_bevel (bevel, params));
  LqPaint highlight = { targets,
                        shade,
                        cap,
                        NULL,
                        lq_color (effect, "highlight-color"),
                        lq_float (effect, "highlight-opacity"),
                        lq_int (effect, "highlight-mode") };

  lq_plan_paint (bevel->plan,
                 &(LqPaint) { targets, lq_mask_map (shade, -1, 0), cap, NULL,
                              lq_color (effect, "shadow-color"), lq_float (effect, "shadow-opacity"),
                              lq_int (effect, "shadow-mode") });
  lq_plan_paint (bevel->plan, &highlight);
  if (lq_number (effect, "specular") <= 0)
    return;
  params.shininess = lq_float (effect, "shininess");
  highlight.coverage = lq_mask (finish (bevel, light_bevel (bevel, params)));
  highlight.opacity = lq_float (effect, "specular");
  highlight.mode = LQ_BLEND_SCREEN;
  lq_plan_paint (bevel->plan, &highlight);
}

/* A tile's neighbours shape its bevel, but their own is not drawn. */
static LqMask
within_box (LqPlan *plan, LqMask cap)
{
  LqRect box = plan->setting.box;
  LqWithinParams params = { box.left, box.top, box.right, box.bottom };
  LqMask within = lq_mask (lq_field (plan->graph, LQ_RUN (within, params)));

  if (!cap.field)
    return within;
  return lq_mask (lq_sum (
      plan, (LqMask[]) { lq_mask (lq_mask_field (plan, cap)), lq_mask_map (within, 1, -1) }, 2, 0, 1));
}

static gboolean
needs_foot (const Bevel *bevel)
{
  return lq_has_curve (bevel->effect, "gloss-contour") || lq_int (bevel->effect, "use-texture")
         || (bevel->plan->photoshop_edges && lq_number (bevel->effect, "altitude") != 30);
}

/* Photoshop counts light in nearly 256ths, and in whole ones sideways, but takes 255 as full. */
static LqLight
light_of (const LqPlan *plan, const LqSettings *effect)
{
  LqLight light = lq_effect_light (plan, effect);

  if (plan->photoshop_edges && !light.is_point)
    light.at = (LqVector) { truncf (255.9f * light.at.x) / 255, truncf (255.9f * light.at.y) / 255,
                            MIN (255.9f * light.at.z / 255, 1) };
  return light;
}

/* The widest outline of the layer's shape, or NULL. */
static const LqSettings *
find_stroke (const LqStyle *style)
{
  const LqSettings *widest = NULL;

  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      if (effect->schema->tier == LQ_TIER_OUTLINE && lq_int (effect, "enabled")
          && lq_is (effect, "source", "shape")
          && lq_number (effect, "size") > (widest ? lq_number (widest, "size") : 0))
        widest = effect;
    }
  return widest;
}

void
lq_plan_bevel_effect (LqPlan *plan, const LqSettings *effect)
{
  Bevel bevel = { plan, effect, lq_int (effect, "kind"), .light = light_of (plan, effect) };
  const LqSettings *stroke = bevel.kind == LQ_BEVEL_STROKE ? find_stroke (plan->style) : NULL;
  double size = lq_number (effect, "size"), soften = lq_number (effect, "soften");
  gboolean wraps = lq_int (effect, "wrap");

  if (bevel.kind == LQ_BEVEL_STROKE && !stroke)
    return;
  if (stroke)
    bevel.kind = lq_is (stroke, "position", "outside")  ? LQ_BEVEL_OUTER
                 : lq_is (stroke, "position", "inside") ? LQ_BEVEL_INNER
                                                        : LQ_BEVEL_EMBOSS;
  bevel.slope =
      lq_bevel_slope (plan, wraps ? lq_tile (plan, plan->alpha, 1.5 * size + soften + 32) : plan->alpha,
                      bevel.kind, lq_int (effect, "technique"), size);

  if (bevel.kind != LQ_BEVEL_OUTER)
    paint_side (&bevel, LQ_INSIDE, FALSE, stroke ? lq_band (plan, stroke, TRUE) : (LqMask) { 0 });
  if (bevel.kind == LQ_BEVEL_INNER)
    return;

  LqMask foot =
      needs_foot (&bevel) ? lq_mask_map (lq_mask (bevel.slope.height), FOOT_GAIN, 0) : (LqMask) { 0 };
  LqMask cap = stroke ? lq_band (plan, stroke, FALSE) : foot;

  paint_side (&bevel, LQ_OUTSIDE, bevel.kind == LQ_BEVEL_PILLOW, wraps ? within_box (plan, cap) : cap);
  if (!wraps && !stroke)
    lq_plan_cover (plan, bevel.slope.reach + soften, 0, 0);
}
