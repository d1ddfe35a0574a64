#include "kernels/effects/lava.h"

#include "render/fills.h"
#include "render/noise.h"

/* Each octave is this much finer than the last. A whole number would line their cells up. */
#define LACUNARITY 2.1
/* An octave fades out as its cells shrink from twice this many pixels to this many. */
#define SMALLEST_CELL 1.5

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

static LqField *
heat_field (LqPlan *plan, const LqSettings *effect)
{
  int kind = lq_int (effect, "kind");
  LqFlow flow = lq_effect_flow (effect, looks[kind].stretch, looks[kind].pace);
  double turbulence = 2 * lq_number (effect, "turbulence"), size = looks[kind].swell_size, amplitude = 1;
  LqLavaParams params = {
    .kind = kind,
    .currents = { lq_flow_octave (&flow, 0, 1 / looks[kind].current_size), 1,
                  (float) (turbulence * looks[kind].sway * looks[kind].current_size * flow.size) },
    .plates = lq_flow_octave (&flow, 1, 1),
    .finest = (float) (1 / flow.size),
    .heat = 2 * lq_float (effect, "heat") - 1,
    .follow = lq_float (effect, "follow-brightness"),
  };

  if (kind == LQ_LAVA_FIRE)
    params.progress = lq_flow_progress (&flow, lq_plan_survey (plan)->painted);
  for (int n = 0; n < lq_int (effect, "detail") && size * flow.size > SMALLEST_CELL; n++)
    {
      double shown = MIN (size * flow.size / SMALLEST_CELL - 1, 1);

      params.octaves[params.n_octaves++] =
          (LqLavaOctave) { lq_flow_octave (&flow, n + 2, 1 / size), (float) (shown * amplitude),
                           (float) (shown * turbulence * looks[kind].carry * size * flow.size) };
      size /= LACUNARITY;
      amplitude *= looks[kind].roughness;
    }
  return lq_field (plan->graph, LQ_RUN (lava, params), LQ_READ ({ plan->picture }), .is_positional = TRUE);
}

void
lq_plan_lava_effect (LqPlan *plan, const LqSettings *effect)
{
  LqField *fill = lq_gradient_at (plan, effect, lq_mask (heat_field (plan, effect)), (LqMask) { 0 });
  LqCoverageRecord all = { .input = LQ_NO_INPUT };
  LqPaintRecord paints[] = {
    { LQ_INSIDE, all, all, LQ_LAYER_COLOR, .opacity = 1 },
    { LQ_INSIDE, all, all, 1, .opacity = lq_float (effect, "opacity"),
      .mode = lq_int (effect, "blend-mode") },
  };
  LqCompositeParams params = { G_N_ELEMENTS (paints), LQ_NO_INPUT };

  lq_plan_repaint (
      plan, lq_field (plan->graph, LQ_RUN (composite, params), LQ_READ ({ plan->picture }, { fill }),
                      .table = g_bytes_new (paints, sizeof paints), .channels = 4, .is_positional = TRUE));
}
