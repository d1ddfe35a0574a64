#include "kernels/effects/lava.h"

typedef struct
{
  float x[LQ_LANES], y[LQ_LANES]; /* where the octaves have carried the pixel */
  float current[LQ_LANES];        /* the largest octave alone */
  float swell[LQ_LANES];          /* the sum of the others, about 0 */
  float crease[LQ_LANES];         /* the sum of their magnitudes, about 0; it has sharp valleys */
} Turbulence;

/* The mean magnitude of lq_noise. */
#define MEAN_MAGNITUDE 0.18f

LQ_INLINE void
stir (const LqLavaParams *p, int x, int y, Turbulence *t)
{
  LQ_EACH_LANE (i)
    {
      LqPair noise = lq_noise (&p->currents.noise, (float) (x + i), (float) y);

      t->x[i] = (float) (x + i) + p->currents.carry * noise.x;
      t->y[i] = (float) y + p->currents.carry * noise.y;
      t->current[i] = noise.y;
      t->swell[i] = t->crease[i] = 0.0f;
    }
  for (int n = 0; n < p->n_octaves; n++)
    {
      LqLavaOctave octave = p->octaves[n];

      LQ_EACH_LANE (i)
        {
          LqPair noise = lq_noise (&octave.noise, t->x[i], t->y[i]);

          t->x[i] += octave.carry * noise.x;
          t->y[i] += octave.carry * noise.y;
          t->swell[i] += octave.amplitude * noise.x;
          t->crease[i] += octave.amplitude * (lq_abs (noise.y) - MEAN_MAGNITUDE);
        }
    }
}

/* How much further the second nearest of a set of scattered points is than the nearest (Worley's cells): 0 in
 * the cracks between plates. */
LQ_INLINE void
measure_cracks (const LqOctave *plates, const Turbulence *t, float *gap)
{
  float nearest[LQ_LANES], second[LQ_LANES], x[LQ_LANES], y[LQ_LANES];
  int columns[LQ_LANES], rows[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      LqLatticePoint at = lq_lattice_point (plates, t->x[i], t->y[i]);

      columns[i] = at.column, rows[i] = at.row, x[i] = at.x - 0.5f, y[i] = at.y - 0.5f;
      nearest[i] = second[i] = 9.0f;
    }
  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      LQ_EACH_LANE (i)
        {
          LqLatticePoint at = { columns[i], rows[i], x[i], y[i] };
          LqPair scatter = lq_lattice_value (plates, at, right, down);
          float u = (float) right + 0.4f * scatter.x - at.x, v = (float) down + 0.4f * scatter.y - at.y;

          second[i] = lq_min (second[i], lq_max (nearest[i], u * u + v * v));
          nearest[i] = lq_min (nearest[i], u * u + v * v);
        }
  LQ_EACH_LANE (i)
    gap[i] = lq_sqrt (second[i]) - lq_sqrt (nearest[i]);
}

/* Dark plates between glowing cracks, which widen into pools where the crust has melted. */
LQ_INLINE float
crust_heat (float gap, float current, float swell, float crease, float heat, float finest)
{
  float melt = lq_saturate (0.55f + 0.5f * heat + 0.9f * current + 0.5f * swell);
  float width = finest + 0.03f + 0.6f * melt * melt * melt;
  float crack = width * width / (width * width + gap * gap), glow = width / (width + gap);

  return (0.5f * crack + 0.5f * glow) * (0.66f + 0.38f * melt - 0.4f * crease)
         + (0.07f + 0.25f * heat - 0.5f * crease) * (1.0f - crack);
}

/* Flames that die down as they rise. */
LQ_INLINE float
fire_heat (float progress, float swell, float crease, float heat)
{
  return 0.88f + 0.5f * heat - 0.75f * progress + (0.75f * swell - 0.8f * crease) * (0.45f + 0.5f * progress);
}

/* Filaments along the lines where the noise is 0. */
LQ_INLINE float
plasma_heat (float current, float swell, float heat, float finest)
{
  float width = 0.05f + finest, away = lq_abs (swell);

  return 0.1f + 0.35f * heat + 0.4f * current + 0.55f * width / (width + away)
         + 0.35f / (1.0f + 30.0f * away * away);
}

LQ_SPAN_KERNEL (lava, LqLavaParams)
{
  LQ_GLOBAL const float *r = LQ_IN (0, 0, x, y), *g = LQ_IN (0, 1, x, y), *b = LQ_IN (0, 2, x, y),
                        *alpha = LQ_IN (0, 3, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float heat[LQ_LANES], gap[LQ_LANES];
  Turbulence t;

  LQ_ANY_LANE (shows, i, alpha[i] > 0.0f);
  if (!shows)
    {
      LQ_EACH_LANE (i)
        out[i] = 0.0f;
      return;
    }
  stir (p, x, y, &t);
  LQ_EACH_LANE (i)
    heat[i] = p->heat + 2.0f * p->follow * (lq_saturate (lq_luma (r[i], g[i], b[i])) - 0.5f);
  if (p->kind == LQ_LAVA_CRUST)
    {
      measure_cracks (&p->plates, &t, gap);
      LQ_EACH_LANE (i)
        heat[i] = crust_heat (gap[i], t.current[i], t.swell[i], t.crease[i], heat[i], p->finest);
    }
  else if (p->kind == LQ_LAVA_FIRE)
    LQ_EACH_LANE (i)
      heat[i] =
          fire_heat (lq_saturate (lq_incline_at (p->progress, x + i, y)), t.swell[i], t.crease[i], heat[i]);
  else
    LQ_EACH_LANE (i)
      heat[i] = plasma_heat (t.current[i], t.swell[i], heat[i], p->finest);
  LQ_EACH_LANE (i)
    out[i] = alpha[i] > 0.0f ? heat[i] : 0.0f;
}
