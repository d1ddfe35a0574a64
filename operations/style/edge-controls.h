/* The parameters of what follows the layer's edge: slopes, shadows and glows. style/controls.h says how
 * groups work. */
#pragma once

#include "style/fill-controls.h"

/* Alpha up to this is dust, not shape, unless an effect has its own tolerance. */
#define LQ_DEFAULT_TOLERANCE 0.04

/* clang-format off */
#define LQ_BEVEL_KINDS(C) \
  C (LQ_BEVEL_INNER, "inner", N_ ("Inner Bevel")) C (LQ_BEVEL_OUTER, "outer", N_ ("Outer Bevel")) \
  C (LQ_BEVEL_EMBOSS, "emboss", N_ ("Emboss")) C (LQ_BEVEL_PILLOW, "pillow", N_ ("Pillow Emboss")) \
  C (LQ_BEVEL_STROKE, "stroke", N_ ("Stroke Emboss"))
LQ_DECLARE_CHOICES (LqBevelKind, LQ_BEVEL_KINDS);
#define LQ_TECHNIQUES(C) \
  C (LQ_TECHNIQUE_SMOOTH, "smooth", N_ ("Smooth")) \
  C (LQ_TECHNIQUE_CHISEL_HARD, "chisel-hard", N_ ("Chisel Hard")) \
  C (LQ_TECHNIQUE_CHISEL_SOFT, "chisel-soft", N_ ("Chisel Soft")) \
  C (LQ_TECHNIQUE_ROUND, "round", N_ ("Round"))
LQ_DECLARE_CHOICES (LqTechnique, LQ_TECHNIQUES);
#define LQ_DIRECTIONS(C) C (LQ_DIRECTION_UP, "up", N_ ("Up")) C (LQ_DIRECTION_DOWN, "down", N_ ("Down"))
LQ_DECLARE_CHOICES (LqDirection, LQ_DIRECTIONS);

#define LQ_CONTOUR_PARAMS(P, fallback) \
  P (CURVE, contour, N_ ("Contour"), fallback, .advanced = TRUE, \
     .help = N_ ("A stock name such as ring, or points such as 0,0 0.5,1 1,0")) \
  P (FLAG, contour_antialias, N_ ("Anti-alias the contour"), FALSE, .advanced = TRUE)

/* `share` is the parameter that Photoshop calls spread outside the layer and choke inside. */
#define LQ_FALLOFF_PARAMS(P, share, share_label, length) \
  P (RATIO, share, share_label, 0, .help = N_ ("The share of the size that stays solid")) \
  P (LENGTH, size, N_ ("Size"), length) \
  LQ_CONTOUR_PARAMS (P, "linear")

#define LQ_OUTLINED_PARAM(P) \
  P (FLAG, outlined, N_ ("Include outlines"), FALSE, .role = LQ_ROLE_OUTLINED, .style_only = TRUE, \
     .help = N_ ("Start from the shape together with its outlines"))

#define LQ_NOISE_SEED_PARAM(P) P (SEED, seed, N_ ("Random seed"), .advanced = TRUE)

#define LQ_SHADOW_PARAMS(P, share, share_label, opacity, offset, length) \
  P (COLOR, color, N_ ("Color"), "#000000") \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_NORMAL, opacity) \
  LQ_LIGHT_ANGLE_PARAM (P, 120, NULL) \
  LQ_GLOBAL_LIGHT_PARAM (P) \
  P (NUMBER, distance, N_ ("Distance"), offset, 0, 4000, LQ_UNIT_PIXELS, .role = LQ_ROLE_DISTANCE, .slider_max = 100) \
  LQ_FALLOFF_PARAMS (P, share, share_label, length) \
  P (RATIO, noise, N_ ("Noise"), 0, .advanced = TRUE) \
  LQ_NOISE_SEED_PARAM (P)
typedef struct { LQ_SHADOW_PARAMS (LQ_MEMBER, share, , , , ) } LqShadowControls;
#define LQ_SHADOW_OF(settings, share) \
  (&(const LqShadowControls) { LQ_SHADOW_PARAMS ((settings)->LQ_NAME, share, , , , ) })

#define LQ_GLOW_FILLS(C) \
  C (LQ_GLOW_COLOR, "color", N_ ("Color")) C (LQ_GLOW_GRADIENT, "gradient", N_ ("Gradient"))
LQ_DECLARE_CHOICES (LqGlowFill, LQ_GLOW_FILLS);
#define LQ_GLOW_TECHNIQUES(C) \
  C (LQ_GLOW_SOFT, "soft", N_ ("Softer")) C (LQ_GLOW_PRECISE, "precise", N_ ("Precise"))
LQ_DECLARE_CHOICES (LqGlowTechnique, LQ_GLOW_TECHNIQUES);

#define LQ_GLOW_PARAMS(P, share, share_label, tint, opacity, length) \
  P (CHOICE, fill, N_ ("Fill"), LqGlowFill, LQ_GLOW_FILLS, LQ_GLOW_COLOR) \
  P (COLOR, color, N_ ("Color"), tint, .when = "fill {color}") \
  LQ_RAMP_PARAMS (P, "#fff3b0, #ff7a00 / 1, 0", "fill {gradient}") \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_NORMAL, opacity) \
  P (CHOICE, technique, N_ ("Technique"), LqGlowTechnique, LQ_GLOW_TECHNIQUES, LQ_GLOW_SOFT, \
     .help = N_ ("Softer blurs the shape; precise follows the distance to its edge")) \
  LQ_FALLOFF_PARAMS (P, share, share_label, length) \
  P (NUMBER, range, N_ ("Range"), 0.5, 0.01, 1, LQ_UNIT_RATIO, .advanced = TRUE, \
     .help = N_ ("The part of the glow that the contour spans")) \
  P (RATIO, noise, N_ ("Noise"), 0, .advanced = TRUE) \
  P (RATIO, jitter, N_ ("Jitter"), 0, .advanced = TRUE, .when = "fill {gradient}") \
  LQ_NOISE_SEED_PARAM (P)
typedef struct { LQ_GLOW_PARAMS (LQ_MEMBER, share, , , , ) } LqGlowControls;
#define LQ_GLOW_OF(settings, share) (&(const LqGlowControls) { LQ_GLOW_PARAMS ((settings)->LQ_NAME, share, , , , ) })
/* clang-format on */
