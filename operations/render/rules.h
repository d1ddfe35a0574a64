/* All that depends on a style's "edges": Lacquer's own rules, or Photoshop's as docs/photoshop.md gives them.
 */
#pragma once

#include "render/height.h"

struct LqRules
{
  /* How far each pixel lies outside the layer, or inside it, right as far as `reach`. A pixel that touches
   * the edge is at one half. */
  LqMask (*depth) (LqPlan *plan, LqField *alpha, gboolean inside, double reach);
  gboolean growth_keeps_alpha; /* a grown shape is nowhere fainter than the layer */
  double shift_steps;          /* offsets are rounded to this many steps a pixel */

  /* The pixels of a shadow or glow that its spread or choke makes solid. */
  double (*solid_size) (double size, double share);
  LqMask (*shadow) (LqPlan *plan, gboolean inside, double size, double share); /* as lq_spread */
  double (*glow_gain) (const LqGlowControls *glow, double solid_size);
  gboolean glows_at_size_0;                   /* behind the layer's see-through pixels */
  gboolean antialiases_range;                 /* a glow's range counts as part of its contour */
  double shadow_margin, least_satin_distance; /* pixels */

  /* A round, anti-aliased outline's coverage of one side of each pixel; NULL to measure it from the contour.
   */
  LqMask (*round_band) (LqPlan *plan, gboolean inside, gboolean is_centered, double width, double feather);
  /* From 0 at the outer side of a band to 1 at its inner side. */
  LqMask (*shape_burst) (LqPlan *plan, double outer, double inner);

  LqSlope (*slope) (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size);
  LqVector (*sun) (LqVector towards); /* NULL leaves a bevel's light as it is */
  /* How much of the shade beyond a bevel's foot shows, from 0 to 1; NULL for all. */
  double (*shade_beyond_foot) (double altitude);
  double least_rise;             /* pixels */
  gboolean slope_outlasts_range; /* beyond its contour's range, a bevel goes on rising */
  gboolean sharpens_creases, unlinked_texture_has_phase;

  /* Moves one coordinate of a gradient's center, and of the way from there to its end, onto the pixels. */
  void (*place_axis) (double *center, double *end, double scale, gboolean is_linear);
  gboolean mixes_opacity_as_grey; /* in the gradient's own interpolation */
  int first_contour_sample;       /* in thirds of a pixel from its center */
  float noise_onset;              /* see LqGrainParams */
};

extern const LqRules lq_exact_rules, lq_photoshop_rules;
