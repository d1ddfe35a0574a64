#include "effects/relief/plan.h"

#include <math.h>

/* A light's angular radius in degrees, at sizes 0 and 1. The smaller is the sun's. */
#define SMALLEST_LIGHT 0.25
#define LARGEST_LIGHT 30.0

/* The main light is turned up until a flat face keeps its color, but no further than for this much light on
 * it. */
#define GRAZING 0.15f

/* The names of a light's parameters. */
typedef struct
{
  const char *flag, *angle, *altitude, *size, *color, *intensity;
} LightNames;

#define FURTHER_LIGHT(name)                                                                                  \
  { name, name "-angle", name "-altitude", name "-size", name "-color", name "-intensity" }

static const LightNames lights[LQ_RELIEF_MAX_LIGHTS] = {
  { NULL, "angle", "altitude", "light-size", "light-color", "intensity" },
  FURTHER_LIGHT ("light-2"),
  FURTHER_LIGHT ("light-3"),
  FURTHER_LIGHT ("light-4"),
};

typedef struct
{
  LqPlan *plan;
  const LqSettings *effect;
  LqSurface surface;
  LqReliefShadeParams shade;
  LqTrace sky; /* it has no field without occlusion */
  LqTrace lamps[LQ_RELIEF_MAX_LIGHTS];
} Scene;

static void
linear_color (const Scene *scene, const char *name, float gain, float rgb[3])
{
  LqColor color = lq_plan_color (scene->plan, lq_color (scene->effect, name));

  rgb[0] = gain * lq_to_linear (color.r);
  rgb[1] = gain * lq_to_linear (color.g);
  rgb[2] = gain * lq_to_linear (color.b);
}

static void
set_material (Scene *scene)
{
  const LqSettings *effect = scene->effect;
  LqReliefShadeParams *shade = &scene->shade;
  LqColor tint = lq_plan_color (scene->plan, lq_color (effect, "tint-color"));
  float roughness = lq_float (effect, "roughness");

  shade->lobe_width = lq_mix (0.02f, 1, roughness * roughness);
  shade->reflectance = 0.16f * lq_float (effect, "specular");
  shade->metallic = lq_float (effect, "metallic");
  shade->tint = lq_float (effect, "tint");
  shade->tint_color[0] = tint.r;
  shade->tint_color[1] = tint.g;
  shade->tint_color[2] = tint.b;
  linear_color (scene, "emission-color", 1, shade->emission);
  linear_color (scene, "back-light-color", 10 * lq_float (effect, "back-light"), shade->back_light);
}

/* The light from two half spheres is exactly a first-order spherical harmonic: their mean, plus half their
 * difference along the axis. */
static void
set_probe (Scene *scene)
{
  float sky[3], ground[3], ambient = lq_float (scene->effect, "ambient");

  linear_color (scene, "sky-color", ambient, sky);
  linear_color (scene, "ground-color", ambient, ground);
  for (int c = 0; c < 3; c++)
    {
      scene->shade.probe[c] = (sky[c] + ground[c]) / 2;
      scene->shade.probe_rise[c] = (sky[c] - ground[c]) / 2;
    }
  scene->shade.occlusion = lq_float (scene->effect, "occlusion");
  if (scene->shade.occlusion > 0)
    scene->sky =
        lq_relief_trace_sky (scene->plan, scene->surface, lq_number (scene->effect, "occlusion-radius"));
}

static void
add_lamp (Scene *scene, const LightNames *names)
{
  const LqSettings *effect = scene->effect;
  LqReliefShadeParams *shade = &scene->shade;
  LqDisc disc = {
    .azimuth = -lq_number (effect, names->angle) * G_PI / 180,
    .altitude = lq_number (effect, names->altitude) * G_PI / 180,
    .radius = MAX (lq_number (effect, names->size) * LARGEST_LIGHT, SMALLEST_LIGHT) * G_PI / 180,
  };
  LqTrace trace = lq_relief_trace_disc (scene->plan, scene->surface, disc, lq_int (effect, "shadows"));
  LqReliefLamp lamp = {
    .towards = { (float) (cos (disc.altitude) * cos (disc.azimuth)),
                 (float) (cos (disc.altitude) * sin (disc.azimuth)), (float) sin (disc.altitude) },
    .cosine = (float) cos (disc.radius),
    .sine = (float) sin (disc.radius),
  };

  lamp.sheen = MIN (lq_relief_gloss (&lamp, shade->lobe_width, lamp.towards.z), 1);
  linear_color (scene, names->color, lq_float (effect, names->intensity), lamp.glossy);
  for (int c = 0; c < 3; c++)
    lamp.diffuse[c] =
        lamp.glossy[c] * (names->flag ? 1 : MAX (1 - shade->probe[c], 0) / MAX (trace.on_flat, GRAZING));
  if (!names->flag)
    {
      shade->front_x = (float) cos (disc.azimuth);
      shade->front_y = (float) sin (disc.azimuth);
    }
  scene->lamps[shade->n_lamps] = trace;
  shade->lamps[shade->n_lamps++] = lamp;
}

/* The environment in linear light, blurred as far as the roughness spreads a reflection. */
static GBytes *
environment_table (const Scene *scene)
{
  g_autoptr (GBytes) gradient = lq_gradient_table (scene->plan, scene->effect, "environment");
  const float *encoded = g_bytes_get_data (gradient, NULL);
  float *table = g_new0 (float, (gsize) 3 * LQ_TABLE_SIZE), linear[LQ_TABLE_SIZE];
  int radius = (int) (scene->shade.lobe_width * LQ_TABLE_SIZE / 2);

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
shade_layer (Scene *scene)
{
  lq_relief_shade_inputs inputs = {
    .picture = { scene->plan->picture },
    .height = { scene->surface.height, LQ_AROUND (1) },
    .sky = { scene->sky.light ? scene->sky.light : scene->lamps[0].light },
  };

  for (int k = 0; k < scene->shade.n_lamps; k++)
    inputs.lamps[k].field = scene->lamps[k].light;
  lq_plan_repaint (scene->plan,
                   lq_field (scene->plan->graph, LQ_RUN_ON (relief_shade, scene->shade, inputs),
                             .table = scene->shade.metallic > 0 ? environment_table (scene) : NULL));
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
shade_ground (Scene *scene)
{
  const LqReliefShadeParams *shade = &scene->shade;
  double shares[LQ_RELIEF_MAX_LIGHTS], total = luma (shade->probe) + 1e-6;
  LqMask terms[LQ_RELIEF_MAX_LIGHTS + 1];
  int n_terms = 0;

  for (int k = 0; k < shade->n_lamps; k++)
    {
      shares[k] = luma (shade->lamps[k].diffuse) * scene->lamps[k].on_flat;
      total += shares[k];
    }
  for (int k = 0; lq_int (scene->effect, "shadows") && k < shade->n_lamps; k++)
    terms[n_terms++] = lost_light (scene->plan, &scene->lamps[k], shares[k] / total);
  if (scene->sky.light)
    terms[n_terms++] = lost_light (scene->plan, &scene->sky, shade->occlusion * luma (shade->probe) / total);
  if (n_terms > 0)
    lq_plan_paint (scene->plan, &(LqPaint) { .targets = LQ_OUTSIDE,
                                             .coverage = lq_mask (lq_sum (scene->plan, terms, n_terms, 0, 1)),
                                             .color = lq_color (scene->effect, "ground-shadow-color"),
                                             .opacity = lq_float (scene->effect, "ground-shadow") });
}

void
lq_plan_relief_effect (LqPlan *plan, const LqSettings *effect)
{
  Scene scene = { plan, effect, lq_relief_surface (plan, effect) };
  gboolean is_sunken = !lq_is (effect, "source", "brightness") && lq_is (effect, "direction", "down");

  set_material (&scene);
  set_probe (&scene);
  for (int k = 0; k < LQ_RELIEF_MAX_LIGHTS; k++)
    if (!lights[k].flag || lq_int (effect, lights[k].flag))
      add_lamp (&scene, &lights[k]);
  shade_layer (&scene);
  if (!is_sunken && lq_number (effect, "ground-shadow") > 0)
    shade_ground (&scene);
}
