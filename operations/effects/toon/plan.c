#include "effects/toon/kernels.h"

#include <math.h>

#include "effects/toon/plan-photo.h"
#include "render/edges.h"
#include "render/fills.h"
#include "render/pyramid.h"
#include "render/surface.h"

/* The share of the shadow color that shows in a paint's missing channels, which multiplying could never tint.
 */
#define SHADOW_FILL 0.22f

/* A photograph's tones are dark in its shadows already. */
#define PHOTO_SPARES 0.7f

/* In pixels. */
#define SHORT_REACH 6

typedef struct
{
  LqPlan *plan;
  const LqToonSettings *effect;
  const LqPhoto *photo; /* NULL for flat art */
  LqField *normals;
  LqField *picture; /* as painted so far */
} Toon;

static LqRgb
rgb_of (const Toon *toon, LqColor given)
{
  LqColor color = lq_plan_color (toon->plan, given);

  return (LqRgb) { color.r, color.g, color.b };
}

/* A photograph that is not cut out. */
static gboolean
is_bare_photograph (const Toon *toon)
{
  return toon->photo && lq_plan_survey (toon->plan)->fills_box;
}

/* Band edges are placed between the surface's pixels, so it needs far fewer than a large layer has, and a
 * plain box fewer still. */
static gint64
surface_pixels (const Toon *toon)
{
  return is_bare_photograph (toon) ? 1 << 15
                                   : CLAMP (lq_rect_area (toon->plan->extent) / 16, 1 << 18, 1 << 20);
}

/* At the normals' level. */
static LqField *
light_term (const Toon *toon, LqToonTerm term, float bias)
{
  int level = toon->normals->recipe.level;
  LqToonLightParams params = {
    lq_light (toon->plan, toon->effect->angle, toon->effect->altitude, LQ_LAMP_OF (toon->effect)), term, bias
  };
  LqVector *at = &params.light.at;

  if (params.light.is_point)
    *at = (LqVector) { ldexpf (at->x + 0.5f, -level) - 0.5f, ldexpf (at->y + 0.5f, -level) - 0.5f,
                       ldexpf (at->z, -level) };
  return lq_field (toon->plan->graph, LQ_RUN (toon_light, params, .normals = { toon->normals }),
                   .level = level, .is_positional = params.light.is_point);
}

static void
paint_spot (Toon *toon, LqField *field, LqToonSpotParams params)
{
  toon->picture =
      lq_field (toon->plan->graph, LQ_RUN (toon_spot, params, .picture = { toon->picture },
                                           .field = { lq_refine (toon->plan, field, 0), LQ_AROUND (1) }));
}

static void
paint_bands (Toon *toon, LqField *light)
{
  LqRgb color = rgb_of (toon, toon->effect->shadow_color);
  /* The shadow color gives only a hue and a saturation. Black has neither, and counts as grey. */
  LqRgb hue = { MAX (color.r, 0) + 1e-3f, MAX (color.g, 0) + 1e-3f, MAX (color.b, 0) + 1e-3f };
  float level = (float) toon->effect->shadow_level, gain = level / lq_rgb_luma (hue);
  float fill = SHADOW_FILL * level / lq_rgb_max (hue), grey = lq_rgb_min (hue);
  LqToonBandsParams params = { (float) toon->effect->bands,
                               (float) toon->effect->softness,
                               { MIN (gain * hue.r, 1), MIN (gain * hue.g, 1), MIN (gain * hue.b, 1) },
                               { 3 * fill * (hue.r - grey), 3 * fill * (hue.g - grey),
                                 3 * fill * (hue.b - grey) },
                               toon->photo ? PHOTO_SPARES : 0 };
  lq_toon_bands_inputs inputs = { .picture = { toon->picture }, .light = { light, LQ_AROUND (1) } };

  if (toon->photo)
    inputs.tones = (LqInput) LQ_READ_TONES (toon->photo);
  toon->picture = lq_field (toon->plan->graph, LQ_RUN_ON (toon_bands, params, inputs));
}

static void
paint_ramp (Toon *toon, LqField *light)
{
  g_autoptr (GBytes) colors = lq_gradient_table (toon->plan, &(LqRampControls) { toon->effect->ramp });
  const float (*ramp)[LQ_TABLE_SIZE] = g_bytes_get_data (colors, NULL);
  float (*integral)[LQ_TABLE_SIZE] = g_malloc0 (4 * sizeof *integral);
  int last = LQ_TABLE_SIZE - 1;
  LqToonRampParams params = { toon->effect->ramp_mode,
                              (float) toon->effect->softness / 3,
                              { ramp[0][0], ramp[1][0], ramp[2][0] },
                              { ramp[0][last], ramp[1][last], ramp[2][last] },
                              ramp[3][0],
                              ramp[3][last] };

  for (int c = 0; c < 4; c++)
    {
      double sum = 0;

      for (int i = 1; i <= last; i++)
        {
          sum += (ramp[c][i - 1] + ramp[c][i] - 1) / 2;
          integral[c][i] = (float) (sum / last);
        }
    }
  toon->picture =
      lq_field (toon->plan->graph,
                LQ_RUN (toon_ramp, params, .picture = { toon->picture }, .light = { light, LQ_AROUND (1) }),
                .table = g_bytes_new_take (integral, 4 * sizeof *integral));
}

static void
shade (Toon *toon)
{
  LqField *light = light_term (toon, LQ_TOON_DIFFUSE, toon->photo ? 0 : (float) toon->effect->bias);

  if (toon->photo)
    light = lq_photo_light (toon->plan, toon->effect, toon->photo, light);
  light = lq_refine (toon->plan, light, 0);

  if (toon->photo)
    toon->picture = lq_photo_flatten (toon->plan, toon->effect, toon->photo, light);
  else if (toon->effect->surface == LQ_SURFACE_NORMAL_MAP)
    paint_spot (toon, toon->plan->alpha,
                (LqToonSpotParams) { -2, 0, 1e9f, rgb_of (toon, toon->effect->color), 1 });

  if (*toon->effect->ramp)
    paint_ramp (toon, light);
  else
    paint_bands (toon, light);
}

static void
add_highlights (Toon *toon)
{
  float rim = (float) toon->effect->rim, specular = (float) toon->effect->specular;
  float softness = (float) toon->effect->softness;
  /* The spot's greatest size is an eighth of a turn. */
  float spot = cosf ((float) toon->effect->specular_size * LQ_PI / 4);
  float narrowness = 1 - (float) toon->effect->rim_size, lean = 0.02f + 0.7f * narrowness * narrowness;

  if (rim > 0)
    paint_spot (
        toon, light_term (toon, LQ_TOON_RIM, 0),
        (LqToonSpotParams) { lean, softness * lean, 1e9f, rgb_of (toon, toon->effect->rim_color), rim });
  if (specular > 0)
    paint_spot (toon, light_term (toon, LQ_TOON_SPECULAR, 0),
                (LqToonSpotParams) { spot, 2 * softness * (1 - spot), 1e9f,
                                     rgb_of (toon, toon->effect->specular_color), specular });
}

/* The edges that ink follows: a photograph's at its own level, and others at level 0. */
static LqEdges
inked_edges (const Toon *toon)
{
  LqPlan *plan = toon->plan;
  LqField *colors = toon->photo ? toon->photo->picture : plan->picture;

  if (toon->effect->ink_source == LQ_INK_FROM_NORMALS || toon->effect->surface == LQ_SURFACE_NORMAL_MAP)
    colors = lq_reduce (plan, lq_normal_map (plan, LQ_SURFACE_OF (toon->effect), toon->normals),
                        colors->recipe.level, plan->extent);
  return (LqEdges) { colors, { colors, .channel = 3 }, toon->effect->ink_method };
}

static void
draw_strokes (Toon *toon, float threshold, float opacity)
{
  LqEdges edges = inked_edges (toon);

  /* Smoothing along an edge weakens it. Sobel's peak is twice as wide as the Laplacian's, so less of it is
   * taken. */
  threshold = MAX (threshold, 0.01f) * (edges.method == LQ_LINES_SOBEL ? 1.4f : 0.55f);
  paint_spot (toon, lq_photo_strokes (toon->plan, toon->photo, edges, toon->effect->ink_width),
              (LqToonSpotParams) { threshold, 0, opacity / (2 * threshold),
                                   rgb_of (toon, toon->effect->ink_color), opacity });
}

static LqField *
silhouette_distance (LqPlan *plan, double width, gboolean is_outside)
{
  LqField *shape = lq_shape (plan, plan->alpha, LQ_DEFAULT_TOLERANCE);
  LqField *distance = lq_distance (plan, shape, is_outside ? 1 : width + 0.5, is_outside ? width + 0.5 : 1);

  /* So short a distance costs less to measure again than to store. A later effect that shares it keeps it. */
  distance->kept = distance->recipe.inputs[0].reach_x > SHORT_REACH;
  if (!plan->style->options->pixel_art)
    return distance;

  /* Each pixel is put well to one side of the ink's rim or the other. */
  double rim = round (is_outside ? -width : width) + 0.01;

  return lq_sum (plan, &(LqMask) { distance, 0, LQ_HARD, (float) (-rim * LQ_HARD) }, 1, (float) -width - 1,
                 is_outside ? 0.5f : (float) width + 1);
}

static void
draw_ink (Toon *toon)
{
  LqPlan *plan = toon->plan;
  float width = (float) toon->effect->ink_width, threshold = (float) toon->effect->ink_threshold;
  gboolean is_outside = toon->effect->ink_silhouette == LQ_INK_OUTSIDE;
  /* A photograph's border is not an edge of anything in it. */
  gboolean has_silhouette =
      is_outside || (toon->effect->ink_silhouette == LQ_INK_INSIDE && !is_bare_photograph (toon));
  LqToonInkParams params = { .width = has_silhouette ? width : 0,
                             is_outside,
                             rgb_of (toon, toon->effect->ink_color),
                             (float) toon->effect->ink_opacity };
  LqField *lines = plan->alpha, *distance = plan->alpha;

  if (toon->photo)
    draw_strokes (toon, threshold, params.opacity);
  else
    {
      LqEdges edges = inked_edges (toon);
      LqMask mask = lq_lines (plan, &edges, threshold, width);

      lines = mask.field, params.line_gain = mask.gain, params.line_bias = mask.bias;
    }
  if (has_silhouette)
    distance = silhouette_distance (plan, width, is_outside);
  else if (toon->photo)
    return;

  toon->picture = lq_field (plan->graph, LQ_RUN (toon_ink, params, .picture = { toon->picture },
                                                 .lines = { lines }, .distance = { distance }));
  if (is_outside)
    lq_plan_replace (plan, toon->picture,
                     lq_rect_grow (plan->extent, (int) ceilf (width), (int) ceilf (width)));
}

static gboolean
is_photograph (LqPlan *plan, const LqToonSettings *effect)
{
  if (effect->surface == LQ_SURFACE_NORMAL_MAP)
    return FALSE;
  return effect->content == LQ_CONTENT_AUTO ? lq_plan_survey (plan)->fills_box
                                            : effect->content == LQ_CONTENT_PHOTOGRAPH;
}

LQ_PLAN_EFFECT (toon)
{
  Toon toon = { plan, effect, .picture = plan->picture };
  LqPhoto photo;

  if (is_photograph (plan, effect))
    {
      photo = lq_photo (plan, effect);
      toon.photo = &photo;
    }
  toon.normals = lq_surface (plan, LQ_SURFACE_OF (effect), toon.photo ? photo.smooth : plan->picture, FALSE,
                             surface_pixels (&toon));
  shade (&toon);
  add_highlights (&toon);
  if (effect->ink && effect->ink_width > 0)
    draw_ink (&toon);
  lq_plan_repaint (plan, toon.picture);
}
