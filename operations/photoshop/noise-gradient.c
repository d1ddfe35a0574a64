/* A noise gradient stores only a seed and a roughness. Each channel is a sum of sines with random amplitudes
 * and phases; the constants are those that the Patchy editor measured (its docs/gradients.md). */
#include <math.h>

#include "photoshop/colors.h"
#include "photoshop/ramps.h"

#define N_WAVES 51
#define N_CHANNELS 4
#define N_GAPS 512 /* divides LQ_GRADIENT_FULL_SCALE, so an export keeps the stops where they are */

typedef struct
{
  double amplitudes[N_WAVES][N_CHANNELS], phases[N_WAVES][N_CHANNELS];
  double low[N_CHANNELS], high[N_CHANNELS];
  int n_channels; /* 4 with transparency, else 3 */
  gboolean restricted;
} Noise;

/* Park and Miller's minimal standard generator. */
static double
draw (guint64 *state)
{
  *state = *state * 16807 % G_MAXINT32;
  return (double) *state / G_MAXINT32;
}

static void
read_bounds (const LqItem *item, double fallback, double *bounds)
{
  for (int c = 0; c < N_CHANNELS; c++, item = item ? item->next : NULL)
    bounds[c] = item ? CLAMP (item->number / 100, 0, 1) : fallback;
}

static void
read_noise (const LqItem *object, Noise *noise)
{
  double seed = lq_item_number (object, "RndS", 0);
  double roughness = lq_item_number (object, "Smth", 0) / LQ_GRADIENT_FULL_SCALE;
  double decay = pow (0.2 + 0.7 * CLAMP (roughness, 0, 1), 0.15);
  guint64 state = (guint64) CLAMP (seed, 0, G_MAXINT32);

  for (int wave = 0; wave < N_WAVES; wave++)
    {
      for (int c = 0; c < N_CHANNELS; c++)
        noise->amplitudes[wave][c] = pow (decay, wave) * (0.5 - draw (&state));
      for (int c = 0; c < N_CHANNELS; c++)
        noise->phases[wave][c] = draw (&state);
    }
  read_bounds (lq_item_first (object, "Mnm "), 0, noise->low);
  read_bounds (lq_item_first (object, "Mxm "), 1, noise->high);
  noise->n_channels = lq_item_number (object, "ShTr", 0) != 0 ? 4 : 3;
  noise->restricted = lq_item_number (object, "VctC", 0) != 0;
}

static void
sample_noise (const Noise *noise, double position, double *channels)
{
  double offsets[N_CHANNELS] = { 0 }, cycles = 0.12 * position, length = 0;

  for (int wave = 0; wave < N_WAVES; wave++)
    {
      for (int c = 0; c < noise->n_channels; c++)
        offsets[c] += noise->amplitudes[wave][c] * sin (2 * G_PI * (cycles + noise->phases[wave][c]));
      cycles *= 1.18;
    }
  for (int c = 0; noise->restricted && c < N_CHANNELS; c++)
    length = hypot (length, offsets[c]);
  for (int c = 0; c < N_CHANNELS; c++)
    {
      double value = 0.5 + offsets[c] / MAX (2 * length, 1);

      channels[c] = noise->low[c] + (noise->high[c] - noise->low[c]) * CLAMP (value, 0, 1);
    }
}

LqGradient *
lq_noise_gradient_read (const LqItem *object)
{
  const char *model = lq_item_text (object, "ClrS");
  LqGradient *gradient = lq_gradient_new ();
  Noise noise;

  read_noise (object, &noise);
  for (int i = 0; i <= N_GAPS; i++)
    {
      LqStop stop = { .position = (double) i / N_GAPS, .midpoint = 0.5 };
      double c[N_CHANNELS];

      sample_noise (&noise, stop.position, c);
      stop.color = g_ascii_strncasecmp (model, "HSB", 3) == 0 ? lq_color_from_hsb (c[0], c[1], c[2])
                   : g_ascii_tolower (*model) == 'l'
                       ? lq_color_from_lab (c[0], c[1], c[2])
                       : (LqColor) { (float) c[0], (float) c[1], (float) c[2], 1 };
      g_array_append_val (gradient->colors, stop);
      stop.color.a = noise.n_channels == N_CHANNELS ? (float) c[3] : 1;
      g_array_append_val (gradient->opacities, stop);
    }
  return gradient;
}
