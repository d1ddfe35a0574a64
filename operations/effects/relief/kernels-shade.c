/* The kernel that turns traced light into color. */
#include "effects/relief/kernels.h"

/* Occlusion also stands for the bounced light that we do not trace, so it takes this share from the lamps
 * too. */
#define LAMP_OCCLUSION 0.6f

/* A normal that turns within a pixel widens the glossy lobe by this much for each radian, or a thin highlight
 * would break into beads (Kaplanyan et al., "Filtering Distributions of Normals for Shading Antialiasing",
 * 2016). */
#define TURN_ROUGHNESS 0.25f

typedef struct
{
  float x[LQ_LANES], y[LQ_LANES], z[LQ_LANES]; /* the normal */
  float tilt[LQ_LANES];                        /* its part towards the main light */
  float openness[LQ_LANES], lobe_width[LQ_LANES];
  float diffuse[3][LQ_LANES], glossy[3][LQ_LANES];
} Lighting;

/* The sharpest second difference in the direction `along` among the pixels that make the normal at
 * height[at]. */
LQ_INLINE float
bend (LQ_GLOBAL const float *height, int at, int along, int across)
{
  float before = height[at - across - along] + height[at - across + along] - 2.0f * height[at - across];
  float here = height[at - along] + height[at + along] - 2.0f * height[at];
  float after = height[at + across - along] + height[at + across + along] - 2.0f * height[at + across];

  return lq_max (lq_max (lq_abs (before), lq_abs (here)), lq_abs (after));
}

LQ_INLINE void
light_from_probe (LqCall call, const LqReliefShadeParams *p, int x, int y, Lighting *lit)
{
  LQ_GLOBAL const float *height = LQ_IN (LQ_INPUTS_OF (relief_shade).height, 0, x, y),
                        *sky = LQ_IN (LQ_INPUTS_OF (relief_shade).sky, 0, x, y);
  int stride = LQ_STRIDE (LQ_INPUTS_OF (relief_shade).height);

  LQ_EACH_LANE (i)
    {
      LqVector normal = lq_normal (height, i, stride, 1.0f);
      float bend_x = bend (height, i, 1, stride), bend_y = bend (height, i, stride, 1);
      float turn =
          (bend_x * bend_x + bend_y * bend_y) * normal.z * normal.z * (TURN_ROUGHNESS * TURN_ROUGHNESS);

      lit->x[i] = normal.x;
      lit->y[i] = normal.y;
      lit->z[i] = normal.z;
      lit->lobe_width[i] = lq_sqrt (p->lobe_width * p->lobe_width + lq_min (turn, 0.1f));
      lit->tilt[i] = normal.x * p->front_x + normal.y * p->front_y;
      lit->openness[i] = lq_mix (1.0f, sky[i], p->occlusion);
    }
  for (int c = 0; c < 3; c++)
    LQ_EACH_LANE (i)
      {
        lit->diffuse[c][i] = (p->probe[c] - p->probe_rise[c] * lit->y[i]) * lit->openness[i];
        lit->glossy[c][i] = 0.0f;
      }
}

LQ_INLINE void
light_from_lamp (const LqReliefLamp *lamp, LQ_GLOBAL const float *traced, Lighting *lit)
{
  float diffuse[LQ_LANES], glossy[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      float facing = lq_dot ((LqVector) { lit->x[i], lit->y[i], lit->z[i] }, lamp->towards);
      float gloss = lq_relief_gloss (lamp, lit->lobe_width[i], 2.0f * lit->z[i] * facing - lamp->towards.z);
      float visible = lq_min (traced[i] / lq_max (facing, 0.2f), 1.0f);

      diffuse[i] = traced[i] * lq_mix (1.0f, lit->openness[i], LAMP_OCCLUSION);
      glossy[i] = lq_max (gloss - lamp->sheen, 0.0f) * visible;
    }
  for (int c = 0; c < 3; c++)
    LQ_EACH_LANE (i)
      {
        lit->diffuse[c][i] += lamp->diffuse[c] * diffuse[i];
        lit->glossy[c][i] += lamp->glossy[c] * glossy[i];
      }
}

/* Metal has no diffuse light: it mirrors the environment, dimmed where the surface lies in shade. */
LQ_INLINE void
light_from_environment (LqCall call, const LqReliefShadeParams *p, Lighting *lit)
{
  for (int c = 0; c < 3; c++)
    LQ_EACH_LANE (i)
      {
        /* The normal's tilt stands for the mirrored direction's: unlike that, it does not turn back at 45
         * degrees. */
        float mirrored = lq_look_up (call.table + c * LQ_TABLE_SIZE, 0.5f + 0.5f * lit->tilt[i]);
        float shade = lq_mix (lit->diffuse[c][i], lit->openness[i], 0.35f);

        lit->diffuse[c][i] = lq_mix (lit->diffuse[c][i], mirrored * shade, p->metallic);
      }
}

LQ_SPAN_KERNEL (relief_shade)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL float *out_alpha = LQ_OUT (3, x, y);
  float color[3][LQ_LANES], white[3][LQ_LANES], rim[LQ_LANES], excess[LQ_LANES];
  Lighting lit;

  LQ_EACH_LANE (i)
    out_alpha[i] = alpha[i];
  LQ_ANY_LANE (shows, i, alpha[i] > 0.0f);
  if (!shows)
    {
      for (int c = 0; c < 3; c++)
        {
          LQ_GLOBAL float *out = LQ_OUT (c, x, y);

          LQ_EACH_LANE (i)
            out[i] = 0.0f;
        }
      return;
    }

  light_from_probe (call, p, x, y, &lit);
  for (int k = 0; k < p->n_lamps; k++)
    light_from_lamp (&p->lamps[k], LQ_IN (inputs.lamps[0] + k, 0, x, y), &lit);
  if (p->metallic > 0.0f)
    light_from_environment (call, p, &lit);

  LQ_EACH_LANE (i)
    {
      rim[i] = (1.0f - lit.z[i]) * (1.0f - lit.z[i]) * lq_ease (0.4f - 0.6f * lit.tilt[i]) * lit.openness[i];
      excess[i] = 0.0f;
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, x, y);

      LQ_EACH_LANE (i)
        {
          float albedo = lq_to_linear (lq_mix (in[i], p->tint_color[c], p->tint));

          color[c][i] = albedo * lit.diffuse[c][i]
                        + lit.glossy[c][i] * p->reflectance * lq_mix (1.0f, 2.0f * albedo, p->metallic)
                        + p->back_light[c] * rim[i] * (0.5f + 0.5f * albedo) + p->emission[c];
          white[c][i] = lq_max (albedo, 1.0f);
          excess[i] += lq_max (color[c][i] - white[c][i], 0.0f);
        }
    }

  /* What a channel cannot hold spills into the others, so a bright color pales as it does on film and keeps
   * its form. */
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        {
          float spill = 0.2f * excess[i] * excess[i] / (excess[i] + 0.5f);
          float encoded = lq_from_linear (lq_min (color[c][i] + spill, white[c][i]));

          out[i] = alpha[i] > 0.0f ? encoded : 0.0f;
        }
    }
}
