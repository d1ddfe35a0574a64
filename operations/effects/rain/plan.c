#include <math.h>

#include "effects/rain/pane.h"
#include "effects/rain/params.h"
#include "render/pyramid.h"

/* Lengths on the glass, in millimeters. */
#define PANE_SIDE 150.0 /* of a square picture, at a zoom of 1 */
#define GRAIN_SIZE 0.6
#define LARGEST_LENS 3.0 /* its radius */

/* Shares of the picture's side. */
#define FULL_FOG_RADIUS 0.03
#define FOCAL_LENGTH 0.9

/* A smaller picture takes several samples in each pixel. */
#define SAMPLED_SIDE 1300.0
#define MAX_SAMPLES 3

#define LARGEST_VIEW 640.0 /* the most pixels of a level that a drop sees across */

/* A shorter loop plays one of this length faster. */
#define SHORTEST_LOOP 1.0
#define SECONDS_BETWEEN_FLASHES 6.0

/* The side of a square of the same area, so that turning the picture keeps the drops' size. A strip counts as
 * wider than it is, which bounds the length of its pane. */
static double
side_of (LqRect box)
{
  return MAX (sqrt ((double) lq_rect_area (box)), MAX (box.right, box.bottom) / 4.0);
}

static LqPane
make_pane (const LqRainSettings *effect, LqRect box, double pixels_per_mm)
{
  float right = (float) (box.right / pixels_per_mm / 2), bottom = (float) (box.bottom / pixels_per_mm / 2);
  double time = effect->time, loop = effect->loop;
  LqPane pane = {
    .view = { -right, -bottom, right, bottom },
    .time = time,
    .seed = (int) effect->seed,
    .amount = (float) effect->amount,
    .running = (float) effect->running,
    .size = (float) effect->size,
    .wind = (float) effect->wind,
  };

  if (loop > 0)
    {
      pane.loop = MAX (loop, SHORTEST_LOOP);
      pane.time = fmod (time, loop) / loop * pane.loop;
    }
  return pane;
}

static GBytes *
wet_pane (LqPane pane, double pixels_per_mm, LqRainParams *params)
{
  g_autoptr (GArray) drops = pane.drops = g_array_new (FALSE, FALSE, sizeof (LqRainDrop));
  g_autoptr (GArray) trails = pane.trails = g_array_new (FALSE, FALSE, sizeof (LqTrail));
  g_autoptr (GArray) knots = pane.knots = g_array_new (FALSE, FALSE, sizeof (LqRainKnot));
  g_autoptr (LqRunners) runners = lq_pane_add_runners (&pane);

  lq_pane_add_droplets (&pane, runners);
  return lq_pane_table (&pane, (float) pixels_per_mm, params);
}

/* The light of the lightning now, which peaks near 1. A flash is a few strokes down one channel, each of
 * which rises at once and dies away. */
static float
flash (const LqPane *pane)
{
  const float rise = 0.04f;
  double period = lq_pane_period (pane, SECONDS_BETWEEN_FLASHES);
  LqDice series = lq_dice (pane, LQ_DICE_LIGHTNING, 0, 0);
  float light = 0;

  for (int back = -1; back <= 2; back++)
    {
      LqEvent event = lq_pane_event (pane, series, period, 0, back);
      gboolean is_first = event.dice.key == lq_dice_branch (series, 0).key;
      float age = event.age - (is_first ? 0 : lq_roll (&event.dice, 0, 0.7f) * (float) period), strength = 1;

      for (int stroke = 0; stroke < 3; stroke++)
        {
          light += strength * lq_ease (age / rise + 1) * lq_exp2 (-MAX (age, 0) / 0.06f);
          age -= lq_roll (&event.dice, 0.09f, 0.25f);
          strength = lq_roll (&event.dice, 0.2f, 0.9f);
        }
    }
  return light;
}

static void
set_mood (LqRainParams *params, const LqRainSettings *effect, const LqPane *pane)
{
  static const float cold_light[3] = { 0.68f, 0.82f, 1.15f }, flash_light[3] = { 2.2f, 2.6f, 3.4f };
  double fade_in = effect->fade_in, time = effect->time;
  float cold = (float) effect->cold, lightning = (float) effect->lightning * flash (pane);
  float risen = time < fade_in ? lq_ease ((float) (time / fade_in)) : 1;

  params->desaturation = lq_saturate (0.45f * cold + 0.3f * lightning);
  for (int c = 0; c < 3; c++)
    params->exposure[c] = (lq_mix (1, cold_light[c], cold) + lightning * flash_light[c]) * risen * risen;
}

/* Works at the level at which the disc's radius has from `detail` to twice that many pixels. */
static LqField *
defocus (LqPlan *plan, LqField *light, double radius, double detail)
{
  int level = (int) log2 (MAX (radius / detail, 1));
  LqRainDefocusParams params = { (float) (ldexp (radius, -level) - 0.5) };

  if (params.radius <= 0)
    return light;
  light = lq_reduce (plan, light, level, plan->scene.box);
  light = lq_field (
      plan->graph, LQ_RUN (rain_defocus, params, .light = { light, LQ_AROUND ((int) ceilf (params.radius)) }),
      .level = level);
  return level > 0 ? lq_refine (plan, lq_keep (light), 0) : light;
}

/* The level at which the layer is from 8 to 16 pixels along a side. */
static int
coarsest_level (LqRect box)
{
  return (int) log2 (MAX (side_of (box) / 8, 1));
}

static LqInput
mean_color (LqPlan *plan, LqField *light)
{
  int level = coarsest_level (plan->scene.box);
  LqRect small = lq_rect_at_level (plan->scene.box, 0, level);
  LqRainMeanParams params = { small.right, small.bottom };
  LqField *mean =
      lq_field (plan->graph,
                LQ_RUN (rain_mean, params,
                        .light = { lq_reduce (plan, light, level, plan->scene.box), LQ_ALL_OF (small) }),
                .level = level);

  return (LqInput) { lq_keep (mean), LQ_ALL_OF (lq_cell_rect (0, 0, 1, 1)) };
}

/* Adds the pyramid that the drops look at, from the finest level that the largest of them can resolve. */
static void
add_views (LqPlan *plan, LqField *light, double lens_radius, LqRainParams *params, LqInput *views)
{
  LqRect box = plan->scene.box;
  double longer = MAX (box.right, box.bottom),
         resolution = 0.45 * params->focal_length / (lens_radius * params->samples);
  double reach = LQ_RAIN_WIDEST_TURN * params->focal_length + params->centering * longer / 2;

  params->first_view =
      (int) MAX (log2 (MAX (resolution, 1)), ceil (log2 (MAX (MIN (2 * reach, longer) / LARGEST_VIEW, 1))));
  params->n_views =
      CLAMP (MIN (coarsest_level (box), (int) log2 (params->focal_length + 1.0)) - params->first_view + 1, 1,
             LQ_RAIN_MAX_VIEWS);
  for (int view = 0; view < params->n_views; view++)
    {
      int level = params->first_view + view;
      LqField *reduced = lq_reduce (plan, light, level, box);

      views[view] =
          (LqInput) { level > 0 ? lq_keep (reduced) : reduced, LQ_AROUND ((int) ldexp (reach, -level) + 3),
                      .limit = lq_rect_at_level (box, 0, level) };
    }
}

static void
set_mist (LqRainParams *params, const LqRainSettings *effect, double pixels_per_mm)
{
  float fog = (float) effect->fog, mist = (float) effect->mist * MIN (4 * fog, 1);
  float grain_size = (float) (GRAIN_SIZE * pixels_per_mm);

  params->veil = 0.22f * mist * sqrtf (fog);
  /* A grain too fine for the pixels fades out. */
  params->grain = 0.65f * sqrtf (mist) * lq_saturate (grain_size / 2 - 0.5f);
  params->grain_size = grain_size;
  params->seed = (int) (lq_hash ((int) effect->seed, 0, 0) >> 1);
}

LQ_PLAN_EFFECT (rain)
{
  lq_plan_borrow_backdrop (plan);

  LqRect box = plan->scene.box;
  double side = side_of (box), pixels_per_mm = side * effect->zoom / PANE_SIDE;
  double fog_radius = effect->fog * FULL_FOG_RADIUS * side, refraction = effect->refraction;
  LqPane pane = make_pane (effect, box, pixels_per_mm);
  LqRainParams params = {
    .width = box.right,
    .height = box.bottom,
    .samples = (int) MIN (ceil (SAMPLED_SIDE / side), MAX_SAMPLES),
    .focal_length = (float) (refraction * FOCAL_LENGTH * side),
    .centering = (float) (0.2 * MIN (refraction, 1)),
    .glint = 3 * (float) effect->glint,
  };
  LqField *light = lq_field (plan->graph, LQ_RUN (rain_light, lq_no_params, .picture = { plan->picture }));
  lq_rain_inputs inputs = { .picture = { plan->picture } };
  GBytes *table = wet_pane (pane, pixels_per_mm, &params);

  inputs.fogged.field = defocus (plan, light, fog_radius, 4);
  inputs.wiped.field = defocus (plan, light, fog_radius * (1 - effect->wipe), 1.5);
  inputs.mean = mean_color (plan, light);
  add_views (plan, light, LARGEST_LENS * pane.size * pixels_per_mm, &params, inputs.views);
  set_mist (&params, effect, pixels_per_mm);
  set_mood (&params, effect, &pane);
  lq_plan_repaint (plan, lq_field (plan->graph, LQ_RUN_ON (rain, params, inputs), .table = table));
}
