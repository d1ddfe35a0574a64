/* The colors between a gradient's stops, by Photoshop's rules. */
#include <babl/babl.h>
#include <math.h>

#include "style/gradient.h"
#include "style/oklab.h"

/* In the Smooth interpolation, the slope at the first and last stop as a share of the straight line's. It is
 * fitted to Photoshop's renders. */
#define SMOOTH_END_SLOPE 0.69

/* How far a stop's tangent pulls the curve from the straight line at `t`, for each unit by which their slopes
 * differ. This makes a Catmull-Rom spline. Smooth has a knot half-way along each line, where the pull ends.
 */
static double
pull (double t, gboolean is_smooth)
{
  double rest = MAX (1 - (is_smooth ? 2 * t : t), 0);

  return t * rest * rest;
}

/* The four channels of `values` at `position`: the line between two stops, bent towards the tangents at both.
 * A tangent runs from the stop before to the stop after, whatever their spacing; the end stops repeat. */
static void
interpolate (const GArray *stops, const float (*values)[4], double position, double smoothness,
             LqInterpolation interpolation, float *result)
{
  const LqStop *stop = &g_array_index (stops, LqStop, 0);
  int last = (int) stops->len - 1, to = MIN (1, last);
  gboolean is_smooth = interpolation == LQ_INTERPOLATION_SMOOTH;

  while (to < last && position >= stop[to].position)
    to++;

  int from = MAX (to - 1, 0);
  double gap = stop[to].position - stop[from].position, half = CLAMP (stop[to].midpoint, 0.001, 0.999);
  double t = gap > 0 ? CLAMP ((position - stop[from].position) / gap, 0, 1) : position >= stop[to].position;

  t = t < half ? t / (2 * half) : 0.5 + (t - half) / (2 * (1 - half));
  if (interpolation == LQ_INTERPOLATION_STRIPES)
    t = t >= 0.5;
  for (int c = 0; c < 4; c++)
    {
      double p0 = values[MAX (from - 1, 0)][c], p1 = values[from][c];
      double p2 = values[to][c], p3 = values[MIN (to + 1, last)][c];
      double rise = p2 - p1;
      double leaving = is_smooth && from == 0 ? SMOOTH_END_SLOPE * rise : (p2 - p0) / 2;
      double arriving = is_smooth && to == last ? SMOOTH_END_SLOPE * rise : (p3 - p1) / 2;
      double bend = (leaving - rise) * pull (t, is_smooth) - (arriving - rise) * pull (1 - t, is_smooth);

      result[c] = (float) (p1 + rise * t + bend * (is_smooth ? 1 : smoothness));
    }
}

static void
sample_stops (const GArray *stops, LqInterpolation interpolation, double smoothness, int count,
              LqColor *colors)
{
  gboolean in_oklab =
      interpolation == LQ_INTERPOLATION_PERCEPTUAL || interpolation == LQ_INTERPOLATION_SMOOTH;
  const char *mixing_format =
      in_oklab || interpolation == LQ_INTERPOLATION_LINEAR ? "RGBA float" : "R'G'B'A float";
  g_autofree LqColor *given = g_new (LqColor, stops->len);
  g_autofree float *values = g_new (float, 4 * (gsize) stops->len);
  g_autofree float *mixed = g_new (float, 4 * (gsize) count);

  for (guint i = 0; i < stops->len; i++)
    given[i] = g_array_index (stops, LqStop, i).color;
  babl_process (babl_fish ("R'G'B'A float", mixing_format), given, values, stops->len);
  for (gsize i = 0; in_oklab && i < stops->len; i++)
    lq_oklab_from_linear (values + 4 * i);
  for (gsize i = 0; i < (gsize) count; i++)
    {
      interpolate (stops, (const float (*)[4]) values, (double) i / (count - 1), smoothness, interpolation,
                   mixed + 4 * i);
      if (in_oklab)
        lq_oklab_to_linear (mixed + 4 * i);
    }
  babl_process (babl_fish (mixing_format, "R'G'B'A float"), mixed, colors, count);
}

void
lq_gradient_sample (const LqGradient *gradient, LqInterpolation interpolation, double smoothness, int count,
                    LqColor *colors)
{
  g_autofree LqColor *opacities = NULL;

  sample_stops (gradient->colors, interpolation, smoothness, count, colors);
  if (gradient->opacities->len > 0)
    {
      opacities = g_new (LqColor, count);
      sample_stops (gradient->opacities, interpolation, smoothness, count, opacities);
    }
  for (int i = 0; i < count; i++)
    {
      LqColor c = colors[i];
      float alpha = opacities ? opacities[i].a : c.a;

      colors[i] = (LqColor) { CLAMP (c.r, 0, 1), CLAMP (c.g, 0, 1), CLAMP (c.b, 0, 1), CLAMP (alpha, 0, 1) };
    }
}
