#include "effects/toon/plan-photo.h"

#include <math.h>

#include "effects/toon/kernels-photo.h"
#include "kernels/weighted.h"
#include "render/pyramid.h"

/* A detail is this share of the side of a square with the layer's area. */
#define DETAIL (1 / 700.0)

/* The level is the coarsest at which a detail has this many pixels. */
#define LEAST_SCALE 0.85

/* Tones are measured on a copy of at most this size. */
#define MEASURED_PIXELS (1 << 16)

/* How far a shape's light sways the photograph's own. More would paint the box's pillow over the picture. */
#define SHAPE_SHARE 0.12f

static LqField *
weigh (LqPlan *plan, LqField *picture, gboolean divides)
{
  LqWeighParams params = { divides };

  return lq_field (plan->graph, LQ_RUN (weigh, params, .picture = { picture }),
                   .level = picture->recipe.level);
}

/* The layer at `level`, premultiplied. */
static LqField *
reduce (LqPlan *plan, int level)
{
  if (level == 0)
    return weigh (plan, plan->picture, FALSE);

  LqField *half =
      lq_field (plan->graph, LQ_RUN (weighted_halve, lq_no_params, .picture = { plan->picture }), .level = 1);

  return lq_shrink (plan, half, level, plan->extent);
}

static LqField *
measure (LqPlan *plan, LqField *premultiplied)
{
  LqRect box = plan->scene.box;
  int level = premultiplied->recipe.level;

  while (lq_rect_area (box) >> (2 * level) > MEASURED_PIXELS)
    level++;

  LqRect cells = lq_rect_at_level (box, 0, level);
  LqPhotoMeasureParams params = { cells.right, cells.bottom };

  return lq_keep (lq_field (
      plan->graph, LQ_RUN (photo_measure, params,
                           .picture = { lq_shrink (plan, premultiplied, level, box), LQ_ALL_OF (cells) })));
}

static LqField *
smooth (LqPlan *plan, const LqPhoto *photo, LqField *picture, int step, float range)
{
  for (int down = 0; down < 2; down++)
    {
      LqPhotoSmoothParams params = { down ? 0 : step, down ? step : 0, (float) (4 * photo->scale), range };

      picture = lq_field (
          plan->graph,
          LQ_RUN (photo_smooth, params,
                  .picture = { picture, LQ_PHOTO_TAPS * params.step_x, LQ_PHOTO_TAPS * params.step_y },
                  .tones = LQ_READ_TONES (photo)),
          .level = picture->recipe.level);
    }
  return picture;
}

LqPhoto
lq_photo (LqPlan *plan, const LqToonSettings *effect)
{
  double detail = effect->simplify * DETAIL * sqrt ((double) lq_rect_area (plan->scene.box));
  int level = MAX ((int) floor (log2 (detail / LEAST_SCALE)), 0);
  LqField *reduced = reduce (plan, level);
  LqPhoto photo = { ldexp (detail, -level), weigh (plan, reduced, TRUE), .tones = measure (plan, reduced) };
  LqField *picture = photo.picture;

  /* Grain would pass for edges. A small picture has none to spare. */
  if (photo.scale > 0.6)
    picture = weigh (plan, lq_weighted_blur (plan, picture, (LqMask) { picture, .channel = 3 }), TRUE);
  picture = smooth (plan, &photo, picture, 1, 0.32f);
  picture = smooth (plan, &photo, picture, photo.scale > 1.25 ? 3 : 2, 0.22f);
  photo.smooth = lq_keep (smooth (plan, &photo, picture, 1, 0.22f));
  return photo;
}

LqField *
lq_photo_light (LqPlan *plan, const LqToonSettings *effect, const LqPhoto *photo, LqField *surface)
{
  int level = MIN (surface->recipe.level, photo->smooth->recipe.level);
  LqPhotoLightParams params = { (float) sin (lq_radians (effect->altitude)),
                                effect->surface == LQ_SURFACE_SHAPE ? SHAPE_SHARE : 0.5f,
                                (float) effect->bias };

  return lq_field (plan->graph,
                   LQ_RUN (photo_light, params, .picture = { lq_refine (plan, photo->smooth, level) },
                           .surface = { lq_refine (plan, surface, level) }, .tones = LQ_READ_TONES (photo)),
                   .level = level);
}

LqField *
lq_photo_flatten (LqPlan *plan, const LqToonSettings *effect, const LqPhoto *photo, LqField *light)
{
  LqPhotoFlattenParams params = { 2 * (float) effect->bands, 2 * (float) effect->softness,
                                  (float) effect->saturation };

  return lq_field (plan->graph,
                   LQ_RUN (photo_flatten, params, .picture = { lq_refine (plan, photo->smooth, 0) },
                           .light = { light, LQ_AROUND (1) }, .tones = LQ_READ_TONES (photo),
                           .alpha = { plan->alpha }));
}

LqField *
lq_photo_strokes (LqPlan *plan, const LqPhoto *photo, LqEdges edges, double width)
{
  int level = edges.colors->recipe.level;
  double sigma = 0.8 * width * ldexp (photo->scale, photo->picture->recipe.level - level);
  LqField *height = lq_brightness (plan, lq_weighted_blur (plan, edges.colors, edges.weight));
  LqField *structure =
      lq_field (plan->graph, LQ_RUN (photo_structure, lq_no_params, .height = { height, LQ_AROUND (1) }),
                .level = level);

  structure = lq_blur (plan, structure, 6 * MAX (photo->scale, 1), 4);
  edges.smoothing = sqrt (6 * MAX (sigma * sigma - 1, 0));

  LqField *strength = lq_edge_strength (plan, &edges);

  for (int pass = 0; pass < 2; pass++)
    {
      LqPhotoFlowParams params = { pass == 0 };

      strength = lq_field (plan->graph,
                           LQ_RUN (photo_flow, params, .strength = { strength, LQ_AROUND (LQ_PHOTO_TAPS) },
                                   .tensor = { structure }, .tones = LQ_READ_TONES (photo)),
                           .level = level);
    }
  return lq_refine (plan, lq_keep (strength), 0);
}
