#include "effects/toon/kernels.h"

#include "effects/toon/kernels-photo.h"
#include "kernels/surface.h"

/* The share of a color's own saturation that its shadow gains, as light that bounces between colored faces
 * does. Yellow then shades to orange and not to olive. */
#define SHADOW_RICHNESS 0.3f

LQ_SPAN_KERNEL (toon_light)
{
  LqNormals normals = lq_normals_in (call, inputs.normals, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float towards[3][LQ_LANES];

  if (p->light.is_point)
    LQ_EACH_LANE (i)
      {
        LqVector lamp = lq_towards_lamp (&p->light, x + i, y);

        towards[0][i] = lamp.x, towards[1][i] = lamp.y, towards[2][i] = lamp.z;
      }
  else
    LQ_EACH_LANE (i)
      towards[0][i] = p->light.at.x, towards[1][i] = p->light.at.y, towards[2][i] = p->light.at.z;

  if (p->term == LQ_TOON_DIFFUSE)
    LQ_EACH_LANE (i)
      out[i] =
          lq_dot (lq_unit_normal (normals, i), (LqVector) { towards[0][i], towards[1][i], towards[2][i] })
          + p->bias;
  else if (p->term == LQ_TOON_SPECULAR)
    LQ_EACH_LANE (i)
      out[i] = lq_dot (lq_unit_normal (normals, i),
                       lq_normalize ((LqVector) { towards[0][i], towards[1][i], towards[2][i] + 1.0f }));
  else
    LQ_EACH_LANE (i)
      {
        /* A lamp behind the layer, on the far side from the light: it draws a crescent. */
        LqVector side = lq_normalize ((LqVector) { towards[0][i], towards[1][i], 1e-3f });
        LqVector n = lq_unit_normal (normals, i);

        out[i] = -(n.x * side.x + n.y * side.y) * (1.0f - n.z);
      }
}

LQ_SPAN_KERNEL (toon_bands)
{
  LqPictureSpan in = lq_picture_in (call, inputs.picture, x, y), out = lq_picture_out (call, x, y);
  LQ_GLOBAL const float *light = LQ_IN (inputs.light, 0, x, y);
  int s = LQ_STRIDE (inputs.light);
  float spares = p->spares > 0.0f ? p->spares * *LQ_IN (inputs.tones, LQ_PHOTO_VARIETY, 0, 0) : 0.0f;
  float per_band = 1.0f / (p->bands - 1.0f);

  LQ_EACH_LANE (i)
    {
      float width = lq_max (p->bands * lq_pixel_change (light, i, s), p->softness);
      float dark =
          (p->bands - 1.0f - lq_staircase (p->bands * light[i], width, 1.0f, p->bands - 1.0f)) * per_band;
      LqRgb c = lq_picture_rgb (in, i);
      float top = lq_max (lq_rgb_max (c), 1e-6f), rich = SHADOW_RICHNESS / top,
            plain = 1.0f - SHADOW_RICHNESS;
      LqRgb change = { c.r * (plain + rich * lq_abs (c.r)) * p->tint.r + p->fill.r * (top - c.r) - c.r,
                       c.g * (plain + rich * lq_abs (c.g)) * p->tint.g + p->fill.g * (top - c.g) - c.g,
                       c.b * (plain + rich * lq_abs (c.b)) * p->tint.b + p->fill.b * (top - c.b) - c.b };

      dark *= 1.0f - spares;
      lq_store_picture (
          out, i, (LqRgb) { c.r + dark * change.r, c.g + dark * change.g, c.b + dark * change.b }, in.a[i]);
    }
}

/* The ramp is averaged over the light that the pixel spans. That window stays within the ramp and keeps its
 * center, so a straight ramp is unchanged by it. */
LQ_SPAN_KERNEL (toon_ramp)
{
  LqPictureSpan in = lq_picture_in (call, inputs.picture, x, y), out = lq_picture_out (call, x, y);
  LQ_GLOBAL const float *light = LQ_IN (inputs.light, 0, x, y);
  int s = LQ_STRIDE (inputs.light);
  float least = 0.5f / (float) (LQ_TABLE_SIZE - 1), from[LQ_LANES], to[LQ_LANES];
  float firsts[] = { p->first.r, p->first.g, p->first.b, p->first_alpha };
  float lasts[] = { p->last.r, p->last.g, p->last.b, p->last_alpha };
  LqSpan below, ramp, change;

  LQ_EACH_LANE (i)
    {
      float center = lq_clamp (light[i], least, 1.0f - least);
      float reach = lq_max (0.5f * lq_max (lq_pixel_change (light, i, s), p->softness), least);

      reach = lq_min (reach, lq_min (center, 1.0f - center));
      from[i] = center - reach, to[i] = center + reach;
      below.c[0][i] = lq_saturate (in.r[i]), below.c[1][i] = lq_saturate (in.g[i]),
      below.c[2][i] = lq_saturate (in.b[i]);
    }
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *integral = call.table + c * LQ_TABLE_SIZE;
      float first = firsts[c], last = lasts[c];

      if (c == 3 && integral[LQ_TABLE_SIZE - 1] >= 0.5f) /* opaque throughout */
        LQ_EACH_LANE (i)
          ramp.c[c][i] = 1.0f;
      else
        LQ_EACH_LANE (i)
          {
            float mean =
                0.5f + (lq_look_up (integral, to[i]) - lq_look_up (integral, from[i])) / (to[i] - from[i]);

            ramp.c[c][i] = light[i] < least ? first : light[i] > 1.0f - least ? last : lq_saturate (mean);
          }
    }
  if (p->mode <= LQ_BLEND_DISSOLVE)
    {
      LQ_EACH_LANE (i)
        lq_store_picture (out, i, lq_mix_rgb (lq_picture_rgb (in, i), lq_span_rgb (&ramp, i), ramp.c[3][i]),
                          in.a[i]);
      return;
    }
  lq_blend (p->mode, &below, &ramp, ramp.c[3], &change);
  LQ_EACH_LANE (i)
    lq_store_picture (
        out, i, (LqRgb) { in.r[i] + change.c[0][i], in.g[i] + change.c[1][i], in.b[i] + change.c[2][i] },
        in.a[i]);
}

LQ_SPAN_KERNEL (toon_spot)
{
  LqPictureSpan in = lq_picture_in (call, inputs.picture, x, y), out = lq_picture_out (call, x, y);
  LQ_GLOBAL const float *field = LQ_IN (inputs.field, 0, x, y);
  int s = LQ_STRIDE (inputs.field);

  LQ_EACH_LANE (i)
    {
      float width = lq_max (lq_pixel_change (field, i, s), lq_max (p->softness, 1e-7f));
      float coverage = lq_saturate ((field[i] - p->threshold) / width + 0.5f);
      float opacity = lq_clamp (field[i] * p->onset, 0.0f, p->opacity);

      lq_store_picture (out, i, lq_mix_rgb (lq_picture_rgb (in, i), p->color, coverage * opacity), in.a[i]);
    }
}

LQ_SPAN_KERNEL (toon_ink)
{
  LqPictureSpan in = lq_picture_in (call, inputs.picture, x, y), out = lq_picture_out (call, x, y);
  LQ_GLOBAL const float *lines = LQ_IN (inputs.lines, 0, x, y), *distance = LQ_IN (inputs.distance, 0, x, y);

  if (p->is_outside)
    LQ_EACH_LANE (i)
      {
        float own = p->opacity * lq_saturate (lines[i] * p->line_gain + p->line_bias);
        /* Translucent paint does not fill with ink, so only the part of the pixel outside the silhouette
         * counts. */
        float beyond = distance[i] < 1.0f ? 1.0f - in.a[i] : 0.0f;
        float around = p->opacity * lq_clamp (distance[i] + p->width + 0.5f - in.a[i], 0.0f, beyond),
              alpha = in.a[i] + around;
        float share = own + (1.0f - own) * around / lq_max (alpha, 1e-9f);

        lq_store_picture (out, i, lq_mix_rgb (lq_picture_rgb (in, i), p->color, share), alpha);
      }
  else
    LQ_EACH_LANE (i)
      {
        /* The share of what the silhouette covers of the pixel that lies within the line. */
        float bare = lq_saturate (distance[i] + 0.5f - p->width) / lq_clamp (distance[i] + 0.5f, 1e-3f, 1.0f);
        float share = lq_max (p->width > 0.0f ? 1.0f - bare : 0.0f,
                              lq_saturate (lines[i] * p->line_gain + p->line_bias));

        lq_store_picture (out, i, lq_mix_rgb (lq_picture_rgb (in, i), p->color, p->opacity * share), in.a[i]);
      }
}
