#include "effects/lava/kernels.h"
#include "effects/lava/params.h"

#include <math.h>

#include "kernels/remap.h"
#include "render/fills.h"
#include "render/noise.h"
#include "render/pyramid.h"

/* Each octave is this much finer than the last. A whole number would line their cells up. */
#define LACUNARITY 2.1
/* An octave fades out as its cells shrink from twice this many pixels to this many. */
#define SMALLEST_CELL 1.5
/* Cells of this many pixels are smooth enough for LQ_LAVA_STIR_LEVEL. */
#define COARSE_CELL 7
/* How far the noise may carry a flame, as a share of its length. */
#define FLAME_SWAY 0.25

/* Sizes are multiples of the effect's scale. */
static const struct
{
  double stretch, pace;
  double current_size, swell_size;
  double roughness; /* each octave's amplitude over the last one's */
  double sway;      /* how far the currents carry the rest, over their size */
  double carry;     /* the same for each other octave */
} looks[] = {
  [LQ_LAVA_CRUST] = { 1, 0.15, 3.8, 1.2, 0.68, 0.3, 0.3 },
  [LQ_LAVA_FIRE] = { 2.4, 3, 1.6, 1, 0.55, 0.4, 0.6 },
  [LQ_LAVA_PLASMA] = { 1, 0.5, 4, 1.8, 0.5, 0.5, 0.4 },
};

/* The shape, trailing off along the flow. */
static LqField *
fuel_field (LqPlan *plan, double length, LqPair heading)
{
  LqField *soft = lq_keep (lq_blur (plan, plan->alpha, length / LQ_SUM_MAX_TERMS * 1.5, 1));
  LqMask copies[LQ_SUM_MAX_TERMS];

  for (int n = 0; n < LQ_SUM_MAX_TERMS; n++)
    {
      double share = (n + 0.5) / LQ_SUM_MAX_TERMS;

      copies[n] = (LqMask) { soft, .gain = (float) (0.4 * pow (1 - share, 1.5)),
                             .shift_x = (int) lround (-share * length * heading.x),
                             .shift_y = (int) lround (-share * length * heading.y) };
    }
  return lq_keep (lq_sum (plan, copies, LQ_SUM_MAX_TERMS, 0, 1));
}

/* They lie beneath the layer and are no part of it, so an outline does not follow them. */
static void
paint_flames (LqPlan *plan, const LqLavaSettings *effect, LqPair heading, const LqLavaParams *fill,
              LqField *stirred)
{
  double length = effect->flames, sway = MIN (FLAME_SWAY * length, 2 * LQ_FAR_REACH);
  LqLavaFlamesParams params = { fill->octaves, (float) sway, fill->heat };
  LqMask heat = lq_mask (lq_field (
      plan->graph,
      LQ_RUN (lava_flames, params, .fuel = { fuel_field (plan, length, heading), LQ_AROUND ((int) sway + 2) },
              .stirred = { stirred })));
  LqField *flames = lq_gradient_at (plan, LQ_RAMP_OF (effect), FALSE, heat, lq_mask_map (heat, 3.2, -0.7));

  lq_plan_paint (plan, &(LqPaint) { LQ_OUTSIDE, .picture = flames, .opacity = (float) effect->opacity,
                                    .label = N_ ("Flames") });
  lq_plan_cover (plan, sway + length / 6 + 2, 0, 0);
  lq_plan_cover (plan, sway + length / 6 + 2, length * heading.x, length * heading.y);
}

/* Paints the flames too, which share the noise. */
static LqField *
heat_field (LqPlan *plan, const LqLavaSettings *effect)
{
  int kind = effect->kind;
  LqFlow flow = lq_flow (LQ_FLOW_OF (effect), effect->scale, looks[kind].stretch, looks[kind].pace);
  double turbulence = 2 * effect->turbulence, size = looks[kind].swell_size, amplitude = 1;
  LqLavaStirParams coarse = { .currents = { lq_flow_octave (&flow, 0, 1 / looks[kind].current_size), 1,
                                            (float) (turbulence * looks[kind].sway * looks[kind].current_size
                                                     * flow.size) } };
  LqLavaParams params = {
    .kind = kind,
    .plates = lq_flow_octave (&flow, 1, 1),
    .finest = (float) (1 / flow.size),
    .heat = 2 * (float) effect->heat - 1,
    .follow = (float) effect->follow_brightness,
  };

  if (kind == LQ_LAVA_FIRE)
    params.progress = lq_flow_progress (&flow, lq_plan_survey (plan)->painted);
  for (int n = 0; n < effect->detail && size * flow.size > SMALLEST_CELL; n++)
    {
      double shown = MIN (size * flow.size / SMALLEST_CELL - 1, 1);
      LqLavaOctaves *octaves = size * flow.size >= COARSE_CELL ? &coarse.octaves : &params.octaves;

      octaves->list[octaves->count++] =
          (LqLavaOctave) { lq_flow_octave (&flow, n + 2, 1 / size), (float) (shown * amplitude),
                           (float) (shown * turbulence * looks[kind].carry * size * flow.size) };
      size /= LACUNARITY;
      amplitude *= looks[kind].roughness;
    }

  LqField *stirred =
      lq_refine (plan, lq_field (plan->graph, LQ_RUN (lava_stir, coarse), .level = LQ_LAVA_STIR_LEVEL), 0);

  if (effect->flames >= 1)
    paint_flames (plan, effect, flow.heading, &params, stirred);

  return lq_field (plan->graph, LQ_RUN (lava, params, .picture = { plan->picture }, .stirred = { stirred }));
}

static GBytes *
interleaved_gradient (const LqPlan *plan, const LqLavaSettings *effect)
{
  g_autoptr (GBytes) table = lq_gradient_table (plan, LQ_RAMP_OF (effect));
  const float *planes = g_bytes_get_data (table, NULL);
  float colors[LQ_TABLE_SIZE][4];

  for (int i = 0; i < LQ_TABLE_SIZE; i++)
    for (int c = 0; c < 4; c++)
      colors[i][c] = planes[c * LQ_TABLE_SIZE + i];
  return g_bytes_new (colors, sizeof colors);
}

LQ_PLAN_EFFECT (lava)
{
  LqLavaPaintParams params = { effect->blend_mode, (float) effect->opacity };

  lq_plan_repaint (plan, lq_field (plan->graph,
                                   LQ_RUN (lava_paint, params, .picture = { plan->picture },
                                           .heat = { heat_field (plan, effect) }),
                                   .table = interleaved_gradient (plan, effect)));
}
