#include "effects/relief/plan.h"

#include <math.h>

/* A light's angular radius in degrees, at sizes 0 and 1. The smaller is the sun's. */
#define SMALLEST_LIGHT 0.25
#define LARGEST_LIGHT 30.0

/* The main light is turned up until a flat face keeps its color, but no further than for this much light on
 * it. */
#define GRAZING 0.15f

typedef struct
{
  gboolean is_on;
  double angle, altitude, size, intensity;
  LqColor color;
} Light;

#define FURTHER_LIGHT(effect, n)                                                                             \
  { (effect)->light_##n,        (effect)->light_##n##_angle,     (effect)->light_##n##_altitude,             \
    (effect)->light_##n##_size, (effect)->light_##n##_intensity, (effect)->light_##n##_color }

typedef struct
{
  LqPlan *plan;
  const LqReliefSettings *effect;
  LqSurface surface;
  LqReliefShadeParams shade;
  LqTrace sky; /* it has no field without occlusion */
  LqTrace lamps[LQ_RELIEF_MAX_LIGHTS];
} Relief;

static void
linear_color (const Relief *relief, LqColor given, float gain, float rgb[3])
{
  LqColor color = lq_plan_color (relief->plan, given);

  rgb[0] = gain * lq_to_linear (color.r);
  rgb[1] = gain * lq_to_linear (color.g);
  rgb[2] = gain * lq_to_linear (color.b);
}

static void
set_material (Relief *relief)
{
  const LqReliefSettings *effect = relief->effect;
  LqReliefShadeParams *shade = &relief->shade;
  LqColor tint = lq_plan_color (relief->plan, effect->tint_color);
  float roughness = (float) effect->roughness;

  shade->lobe_width = lq_mix (0.02f, 1, roughness * roughness);
  shade->reflectance = 0.16f * (float) effect->specular;
  shade->metallic = (float) effect->metallic;
  shade->tint = (float) effect->tint;
  shade->tint_color[0] = tint.r;
  shade->tint_color[1] = tint.g;
  shade->tint_color[2] = tint.b;
  linear_color (relief, relief->effect->emission_color, 1, shade->emission);
  linear_color (relief, relief->effect->back_light_color, 10 * (float) effect->back_light, shade->back_light);
}

/* The light from two half spheres is exactly a first-order spherical harmonic: their mean, plus half their
 * difference along the axis. */
static void
set_probe (Relief *relief)
{
  float sky[3], ground[3], ambient = (float) relief->effect->ambient;

  linear_color (relief, relief->effect->sky_color, ambient, sky);
  linear_color (relief, relief->effect->ground_color, ambient, ground);
  for (int c = 0; c < 3; c++)
    {
      relief->shade.probe[c] = (sky[c] + ground[c]) / 2;
      relief->shade.probe_rise[c] = (sky[c] - ground[c]) / 2;
    }
  relief->shade.occlusion = (float) relief->effect->occlusion;
  if (relief->shade.occlusion > 0)
    relief->sky = lq_relief_trace_sky (relief->plan, relief->surface, relief->effect->occlusion_radius);
}

static void
add_lamp (Relief *relief, const Light *light, gboolean is_main)
{
  const LqReliefSettings *effect = relief->effect;
  LqReliefShadeParams *shade = &relief->shade;
  LqDisc disc = {
    .azimuth = -light->angle * G_PI / 180,
    .altitude = light->altitude * G_PI / 180,
    .radius = MAX (light->size * LARGEST_LIGHT, SMALLEST_LIGHT) * G_PI / 180,
  };
  LqTrace trace = lq_relief_trace_disc (relief->plan, relief->surface, disc, effect->shadows);
  LqReliefLamp lamp = {
    .towards = { (float) (cos (disc.altitude) * cos (disc.azimuth)),
                 (float) (cos (disc.altitude) * sin (disc.azimuth)), (float) sin (disc.altitude) },
    .cosine = (float) cos (disc.radius),
    .sine = (float) sin (disc.radius),
  };

  lamp.sheen = MIN (lq_relief_gloss (&lamp, shade->lobe_width, lamp.towards.z), 1);
  linear_color (relief, light->color, (float) light->intensity, lamp.glossy);
  for (int c = 0; c < 3; c++)
    lamp.diffuse[c] =
        lamp.glossy[c] * (!is_main ? 1 : MAX (1 - shade->probe[c], 0) / MAX (trace.on_flat, GRAZING));
  if (is_main)
    {
      shade->front_x = (float) cos (disc.azimuth);
      shade->front_y = (float) sin (disc.azimuth);
    }
  relief->lamps[shade->n_lamps] = trace;
  shade->lamps[shade->n_lamps++] = lamp;
}

/* The environment in linear light, blurred as far as the roughness spreads a reflection. */
static GBytes *
environment_table (const Relief *relief)
{
  g_autoptr (GBytes) gradient =
      lq_gradient_table (relief->plan, &(LqRampControls) { relief->effect->environment });
  const float *encoded = g_bytes_get_data (gradient, NULL);
  float *table = g_new0 (float, (gsize) 3 * LQ_TABLE_SIZE), linear[LQ_TABLE_SIZE];
  int radius = (int) (relief->shade.lobe_width * LQ_TABLE_SIZE / 2);

  for (int c = 0; c < 3; c++)
    {
      for (int i = 0; i < LQ_TABLE_SIZE; i++)
        linear[i] = lq_to_linear (encoded[c * LQ_TABLE_SIZE + i]);
      for (int i = 0; i < LQ_TABLE_SIZE; i++)
        for (int k = 1 - radius; k < radius; k++)
          table[c * LQ_TABLE_SIZE + i] += linear[CLAMP (i + k, 0, LQ_TABLE_SIZE - 1)]
                                          * (float) (radius - ABS (k)) / (float) (radius * radius);
    }
  return g_bytes_new_take (table, sizeof (float) * 3 * LQ_TABLE_SIZE);
}

static void
shade_layer (Relief *relief)
{
  lq_relief_shade_inputs inputs = {
    .picture = { relief->plan->picture },
    .height = { relief->surface.height, LQ_AROUND (1) },
    .sky = { relief->sky.light ? relief->sky.light : relief->lamps[0].light },
  };

  for (int k = 0; k < relief->shade.n_lamps; k++)
    inputs.lamps[k].field = relief->lamps[k].light;
  lq_plan_repaint (relief->plan,
                   lq_field (relief->plan->graph, LQ_RUN_ON (relief_shade, relief->shade, inputs),
                             .table = relief->shade.metallic > 0 ? environment_table (relief) : NULL));
}

static float
luma (const float rgb[3])
{
  return lq_luma (rgb[0], rgb[1], rgb[2]);
}

/* The share of the ground's light that a trace has lost. It makes room for that shadow too. */
static LqMask
lost_light (LqPlan *plan, const LqTrace *trace, double share)
{
  lq_plan_cover (plan, 1, -trace->rays.left, -trace->rays.top);
  lq_plan_cover (plan, 1, 1 - trace->rays.right, 1 - trace->rays.bottom);
  /* A little less, or rounding would tint open ground. */
  return lq_mask_map ((LqMask) { trace->light, .channel = 1, .gain = 1 }, -share / trace->on_flat,
                      share * 0.9999);
}

/* The ground is not ours to repaint, so it gets a paint whose coverage is the share of its light that is
 * lost. */
static void
shade_ground (Relief *relief)
{
  const LqReliefShadeParams *shade = &relief->shade;
  double shares[LQ_RELIEF_MAX_LIGHTS], total = luma (shade->probe) + 1e-6;
  LqMask terms[LQ_RELIEF_MAX_LIGHTS + 1];
  int n_terms = 0;

  for (int k = 0; k < shade->n_lamps; k++)
    {
      shares[k] = luma (shade->lamps[k].diffuse) * relief->lamps[k].on_flat;
      total += shares[k];
    }
  for (int k = 0; relief->effect->shadows && k < shade->n_lamps; k++)
    terms[n_terms++] = lost_light (relief->plan, &relief->lamps[k], shares[k] / total);
  if (relief->sky.light)
    terms[n_terms++] =
        lost_light (relief->plan, &relief->sky, shade->occlusion * luma (shade->probe) / total);
  if (n_terms > 0)
    lq_plan_paint (relief->plan,
                   &(LqPaint) { .targets = LQ_OUTSIDE,
                                .coverage = lq_mask (lq_sum (relief->plan, terms, n_terms, 0, 1)),
                                .color = relief->effect->ground_shadow_color,
                                .opacity = (float) relief->effect->ground_shadow });
}

LQ_PLAN_EFFECT (relief)
{
  Relief relief = { plan, effect, lq_relief_surface (plan, effect) };
  const Light lights[LQ_RELIEF_MAX_LIGHTS] = { { TRUE, effect->angle, effect->altitude, effect->light_size,
                                                 effect->intensity, effect->light_color },
                                               FURTHER_LIGHT (effect, 2),
                                               FURTHER_LIGHT (effect, 3),
                                               FURTHER_LIGHT (effect, 4) };
  gboolean is_sunken = effect->source != LQ_RELIEF_OF_BRIGHTNESS && effect->direction == LQ_DIRECTION_DOWN;

  set_material (&relief);
  set_probe (&relief);
  for (int k = 0; k < LQ_RELIEF_MAX_LIGHTS; k++)
    if (lights[k].is_on)
      add_lamp (&relief, &lights[k], k == 0);
  shade_layer (&relief);
  if (!is_sunken && effect->ground_shadow > 0)
    shade_ground (&relief);
}
