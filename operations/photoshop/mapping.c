#include "photoshop/mapping.h"

#include "effects/bevel/params.h"
#include "effects/color-overlay/params.h"
#include "effects/drop-shadow/params.h"
#include "effects/gradient-overlay/params.h"
#include "effects/inner-glow/params.h"
#include "effects/inner-shadow/params.h"
#include "effects/outer-glow/params.h"
#include "effects/outline/params.h"
#include "effects/pattern-overlay/params.h"
#include "effects/satin/params.h"
#include "style/style.h"

const LqEnumValue lq_mode_codes[] = {
  { LQ_BLEND_NORMAL, "Nrml", "normal", "norm" },
  { LQ_BLEND_DISSOLVE, "Dslv", "dissolve", "diss" },
  { LQ_BLEND_DARKEN, "Drkn", "darken", "dark" },
  { LQ_BLEND_MULTIPLY, "Mltp", "multiply", "mul " },
  { LQ_BLEND_COLOR_BURN, "CBrn", "colorBurn", "idiv" },
  { LQ_BLEND_LINEAR_BURN, "linearBurn", NULL, "lbrn" },
  { LQ_BLEND_DARKER_COLOR, "darkerColor", NULL, "dkCl" },
  { LQ_BLEND_LIGHTEN, "Lghn", "lighten", "lite" },
  { LQ_BLEND_SCREEN, "Scrn", "screen", "scrn" },
  { LQ_BLEND_COLOR_DODGE, "CDdg", "colorDodge", "div " },
  { LQ_BLEND_ADD, "linearDodge", NULL, "lddg" },
  { LQ_BLEND_LIGHTER_COLOR, "lighterColor", NULL, "lgCl" },
  { LQ_BLEND_OVERLAY, "Ovrl", "overlay", "over" },
  { LQ_BLEND_SOFT_LIGHT, "SftL", "softLight", "sLit" },
  { LQ_BLEND_HARD_LIGHT, "HrdL", "hardLight", "hLit" },
  { LQ_BLEND_VIVID_LIGHT, "vividLight", NULL, "vLit" },
  { LQ_BLEND_LINEAR_LIGHT, "linearLight", NULL, "lLit" },
  { LQ_BLEND_PIN_LIGHT, "pinLight", NULL, "pLit" },
  { LQ_BLEND_HARD_MIX, "hardMix", NULL, "hMix" },
  { LQ_BLEND_DIFFERENCE, "Dfrn", "difference", "diff" },
  { LQ_BLEND_EXCLUSION, "Xclu", "exclusion", "smud" },
  { LQ_BLEND_SUBTRACT, "blendSubtraction", "Sbtr", "fsub" },
  { LQ_BLEND_DIVIDE, "blendDivide", NULL, "fdiv" },
  { LQ_BLEND_HUE, "H   ", "hue", "hue " },
  { LQ_BLEND_SATURATION, "Strt", "saturation", "sat " },
  { LQ_BLEND_COLOR, "Clr ", "color", "colr" },
  { LQ_BLEND_LUMINOSITY, "Lmns", "luminosity", "lum " },
  { LQ_BLEND_NORMAL, "passThrough", NULL, "pass" },
  { 0 },
};
static const LqEnumValue shapes[] = {
  { LQ_GRADIENT_LINEAR, "Lnr ", "linear" },
  { LQ_GRADIENT_RADIAL, "Rdl ", "radial" },
  { LQ_GRADIENT_ANGLE, "Angl", "angle" },
  { LQ_GRADIENT_REFLECTED, "Rflc", "reflected" },
  { LQ_GRADIENT_DIAMOND, "Dmnd", "diamond" },
  { LQ_GRADIENT_BURST, "shapeburst" },
  { 0 },
};
static const LqEnumValue interpolations[] = {
  { LQ_INTERPOLATION_CLASSIC, "Gcls", "classic" }, { LQ_INTERPOLATION_PERCEPTUAL, "Perc", "perceptual" },
  { LQ_INTERPOLATION_LINEAR, "Lnr ", "linear" },   { LQ_INTERPOLATION_SMOOTH, "Smoo", "smooth" },
  { LQ_INTERPOLATION_STRIPES, "GIMs", "stripes" }, { 0 },
};
static const LqEnumValue glow_techniques[] = {
  { LQ_GLOW_SOFT, "SfBL", "softMatte" },
  { LQ_GLOW_PRECISE, "PrBL", "preciseMatte" },
  { 0 },
};
static const LqEnumValue glow_sources[] = {
  { LQ_GLOW_FROM_EDGE, "SrcE", "edgeGlow" },
  { LQ_GLOW_FROM_CENTER, "SrcC", "centerGlow" },
  { 0 },
};
static const LqEnumValue bevel_techniques[] = {
  { LQ_TECHNIQUE_SMOOTH, "SfBL", "softMatte" },
  { LQ_TECHNIQUE_CHISEL_HARD, "PrBL", "preciseMatte" },
  { LQ_TECHNIQUE_CHISEL_SOFT, "Slmt", "slopeLimitMatte" },
  { 0 },
};
static const LqEnumValue bevel_kinds[] = {
  { LQ_BEVEL_INNER, "InrB", "innerBevel" }, { LQ_BEVEL_OUTER, "OtrB", "outerBevel" },
  { LQ_BEVEL_EMBOSS, "Embs", "emboss" },    { LQ_BEVEL_PILLOW, "PlEb", "pillowEmboss" },
  { LQ_BEVEL_STROKE, "strokeEmboss" },      { 0 },
};
static const LqEnumValue bevel_directions[] = {
  { LQ_DIRECTION_UP, "In  ", "stampIn" },
  { LQ_DIRECTION_DOWN, "Out ", "stampOut" },
  { 0 },
};
static const LqEnumValue stroke_positions[] = {
  { LQ_OUTLINE_OUTSIDE, "OutF", "outsetFrame" },
  { LQ_OUTLINE_INSIDE, "InsF", "insetFrame" },
  { LQ_OUTLINE_CENTER, "CtrF", "centeredFrame" },
  { 0 },
};
static const LqEnumValue stroke_fills[] = {
  { LQ_FILL_COLOR, "SClr", "solidColor" },
  { LQ_FILL_GRADIENT, "GrFl", "gradientFill" },
  { LQ_FILL_PATTERN, "Ptrn", "pattern" },
  { 0 },
};

/* clang-format off */
#define PERCENT .unit = "#Prc", .full_scale = 100
#define DEGREES .unit = "#Ang", .full_scale = 1
#define PIXELS(limit) .unit = "#Pxl", .full_scale = 1, .max = (limit)
#define PERCENT_AS_PIXELS .unit = "#Pxl", .full_scale = 100 /* Spread and Choke have the wrong unit */
#define ONE_OF(type, list) .enum_type = (type), .values = (list)

/* `T` is the type of an effect's settings. */
#define ENABLED { "enab", offsetof (LqSettings, enabled) }
#define BLENDING(T) \
  ENABLED, { "Md  ", offsetof (T, blend_mode), ONE_OF ("BlnM", lq_mode_codes) }, { "Opct", offsetof (T, opacity), PERCENT }
#define COLOR(T) { "Clr ", offsetof (T, color) }
#define SIZE(T) { "blur", offsetof (T, size), PIXELS (250) }
#define LIGHT(T) { "uglg", offsetof (T, global_light) }, { "lagl", offsetof (T, angle), DEGREES, .always = TRUE }
#define CONTOUR(T, key) { "AntA", offsetof (T, contour_antialias) }, { key, offsetof (T, contour) }

#define FALLOFF(T, spread) \
  { "Ckmt", offsetof (T, spread), PERCENT_AS_PIXELS }, SIZE (T), { "Nose", offsetof (T, noise), PERCENT }, \
  CONTOUR (T, "TrnS")

#define SHADOW(T, spread) \
  BLENDING (T), COLOR (T), LIGHT (T), { "Dstn", offsetof (T, distance), PIXELS (0) }, FALLOFF (T, spread)

/* A stroke has the longer of the two keys for its interpolation. */
#define SHORT_METHOD_KEY "gs99"
#define LONG_METHOD_KEY "gradientsInterpolationMethod"
#define GRADIENT_COLORS(T, method_key, other) \
  { "Grad", offsetof (T, gradient) }, { "Rvrs", offsetof (T, reverse) }, \
  { method_key, offsetof (T, interpolation), .other_key = (other), \
    ONE_OF ("gradientInterpolationMethodType", interpolations) }

#define GRADIENT(T, method_key, other) \
  GRADIENT_COLORS (T, method_key, other), { "Angl", offsetof (T, angle), DEGREES }, \
  { "Type", offsetof (T, shape), ONE_OF ("GrdT", shapes) }, { "Dthr", offsetof (T, dither) }, \
  { "Algn", offsetof (T, align) }, { "Scl ", offsetof (T, scale), PERCENT }, \
  { "Ofst", offsetof (T, offset_x), .offset_y = offsetof (T, offset_y), PERCENT }

#define PATTERN(T, link_key, flag) \
  { "Ptrn", offsetof (T, pattern), .own_switch = (flag) }, \
  { "Scl ", offsetof (T, pattern_scale), PERCENT, .max = 10 }, { link_key, offsetof (T, link) }, \
  { "phase", offsetof (T, phase_x), .offset_y = offsetof (T, phase_y), .link = offsetof (T, link), .full_scale = 1 }

#define TURNED_PATTERN(T, link_key) PATTERN (T, link_key, 0), { "Angl", offsetof (T, pattern_angle), DEGREES }

#define GLOW(T, spread) \
  BLENDING (T), { "Grad", offsetof (T, fill), .when_present = LQ_GLOW_GRADIENT }, COLOR (T), \
  GRADIENT_COLORS (T, SHORT_METHOD_KEY, LONG_METHOD_KEY), \
  { "GlwT", offsetof (T, technique), ONE_OF ("BETE", glow_techniques) }, FALLOFF (T, spread), \
  { "ShdN", offsetof (T, jitter), PERCENT, .always = TRUE }, { "Inpr", offsetof (T, range), PERCENT, .missing = 1 }

static const LqMappedParam drop_shadow[] = {
  SHADOW (LqDropShadowSettings, spread), { "layerConceals", offsetof (LqDropShadowSettings, knock_out) }, { 0 },
};
static const LqMappedParam inner_shadow[] = { SHADOW (LqInnerShadowSettings, choke), { 0 } };
static const LqMappedParam outer_glow[] = { GLOW (LqOuterGlowSettings, spread), { 0 } };
static const LqMappedParam inner_glow[] = {
  GLOW (LqInnerGlowSettings, choke),
  { "glwS", offsetof (LqInnerGlowSettings, source), ONE_OF ("IGSr", glow_sources) },
  { 0 },
};
static const LqMappedParam color_overlay[] = {
  BLENDING (LqColorOverlaySettings), COLOR (LqColorOverlaySettings), { 0 },
};
static const LqMappedParam gradient_overlay[] = {
  BLENDING (LqGradientOverlaySettings), GRADIENT (LqGradientOverlaySettings, SHORT_METHOD_KEY, LONG_METHOD_KEY), { 0 },
};
static const LqMappedParam pattern_overlay[] = {
  BLENDING (LqPatternOverlaySettings), TURNED_PATTERN (LqPatternOverlaySettings, "Algn"), { 0 },
};

static const LqMappedParam satin[] = {
  BLENDING (LqSatinSettings), COLOR (LqSatinSettings),
  { "Invr", offsetof (LqSatinSettings, invert) },
  { "lagl", offsetof (LqSatinSettings, angle), DEGREES },
  { "Dstn", offsetof (LqSatinSettings, distance), PIXELS (250) },
  SIZE (LqSatinSettings), CONTOUR (LqSatinSettings, "MpgS"),
  { 0 },
};

static const LqMappedParam outline[] = {
  BLENDING (LqOutlineSettings),
  { "Styl", offsetof (LqOutlineSettings, position), ONE_OF ("FStl", stroke_positions) },
  { "PntT", offsetof (LqOutlineSettings, fill), ONE_OF ("FrFl", stroke_fills) },
  { "Sz  ", offsetof (LqOutlineSettings, size), PIXELS (250) },
  COLOR (LqOutlineSettings), GRADIENT (LqOutlineSettings, LONG_METHOD_KEY, SHORT_METHOD_KEY),
  TURNED_PATTERN (LqOutlineSettings, "Lnkd"),
  { "overprint", offsetof (LqOutlineSettings, overprint) },
  { 0 },
};

#define BEVEL(member) offsetof (LqBevelSettings, member)
static const LqMappedParam bevel[] = {
  ENABLED,
  { "hglM", BEVEL (highlight_mode), ONE_OF ("BlnM", lq_mode_codes) },
  { "hglC", BEVEL (highlight_color) },
  { "hglO", BEVEL (highlight_opacity), PERCENT },
  { "sdwM", BEVEL (shadow_mode), ONE_OF ("BlnM", lq_mode_codes) },
  { "sdwC", BEVEL (shadow_color) },
  { "sdwO", BEVEL (shadow_opacity), PERCENT },
  { "bvlT", BEVEL (technique), ONE_OF ("bvlT", bevel_techniques) },
  { "bvlS", BEVEL (kind), ONE_OF ("BESl", bevel_kinds) },
  LIGHT (LqBevelSettings),
  { "Lald", BEVEL (altitude), DEGREES, .always = TRUE },
  { "srgR", BEVEL (depth), PERCENT },
  SIZE (LqBevelSettings),
  { "bvlD", BEVEL (direction), ONE_OF ("BESs", bevel_directions) },
  { "TrnS", BEVEL (gloss_contour) },
  { "antialiasGloss", BEVEL (gloss_antialias) },
  { "Sftn", BEVEL (soften), PIXELS (16) },
  { "useShape", BEVEL (use_contour) },
  CONTOUR (LqBevelSettings, "MpgS"),
  { "Inpr", BEVEL (range), PERCENT },
  { "useTexture", BEVEL (use_texture) },
  { "InvT", BEVEL (texture_invert) },
  { "textureDepth", BEVEL (texture_depth), PERCENT },
  PATTERN (LqBevelSettings, "Algn", BEVEL (use_texture)),
  { 0 },
};
/* clang-format on */

const LqMapping lq_mappings[] = {
  { &lq_drop_shadow_schema, "DrSh", "dropShadowMulti", drop_shadow },
  { &lq_outer_glow_schema, "OrGl", NULL, outer_glow },
  { &lq_pattern_overlay_schema, "patternFill", NULL, pattern_overlay },
  { &lq_gradient_overlay_schema, "GrFl", "gradientFillMulti", gradient_overlay },
  { &lq_color_overlay_schema, "SoFi", "solidFillMulti", color_overlay },
  { &lq_satin_schema, "ChFX", NULL, satin },
  { &lq_inner_glow_schema, "IrGl", NULL, inner_glow },
  { &lq_inner_shadow_schema, "IrSh", "innerShadowMulti", inner_shadow },
  { &lq_outline_schema, "FrFX", "frameFXMulti", outline },
  { &lq_bevel_schema, "ebbl", NULL, bevel },
  { 0 },
};

const LqMappedParam lq_option_fields[] = {
  { "Md  ", offsetof (LqOptions, blend_mode), ONE_OF ("BlnM", lq_mode_codes) },
  { "fillOpacity", offsetof (LqOptions, fill_opacity), PERCENT },
  { "transparencyShapesLayer", offsetof (LqOptions, transparency_shapes) },
  { "blendInterior", offsetof (LqOptions, interior_group) },
  { 0 },
};

const char *const lq_blend_if_channels[][2] = {
  { "Gry ", "gray" }, { "Rd  ", "red" }, { "Grn ", "green" }, { "Bl  ", "blue" }
};
const char *const lq_blend_if_keys[] = { "SrcB", "Srcl", "SrcW", "Srcm", "DstB", "Dstl", "DstW", "Dstt" };
