#include "photoshop/mapping.h"

static const LqEnumValue modes[] = {
  { "normal", "Nrml", "normal" },
  { "dissolve", "Dslv", "dissolve" },
  { "darken", "Drkn", "darken" },
  { "multiply", "Mltp", "multiply" },
  { "color-burn", "CBrn", "colorBurn" },
  { "linear-burn", "linearBurn" },
  { "darker-color", "darkerColor" },
  { "lighten", "Lghn", "lighten" },
  { "screen", "Scrn", "screen" },
  { "color-dodge", "CDdg", "colorDodge" },
  { "add", "linearDodge" },
  { "lighter-color", "lighterColor" },
  { "overlay", "Ovrl", "overlay" },
  { "soft-light", "SftL", "softLight" },
  { "hard-light", "HrdL", "hardLight" },
  { "vivid-light", "vividLight" },
  { "linear-light", "linearLight" },
  { "pin-light", "pinLight" },
  { "hard-mix", "hardMix" },
  { "difference", "Dfrn", "difference" },
  { "exclusion", "Xclu", "exclusion" },
  { "subtract", "blendSubtraction", "Sbtr" },
  { "divide", "blendDivide" },
  { "hue", "H   ", "hue" },
  { "saturation", "Strt", "saturation" },
  { "color", "Clr ", "color" },
  { "luminosity", "Lmns", "luminosity" },
  { 0 },
};
static const LqEnumValue shapes[] = {
  { "linear", "Lnr ", "linear" },
  { "radial", "Rdl ", "radial" },
  { "angle", "Angl", "angle" },
  { "reflected", "Rflc", "reflected" },
  { "diamond", "Dmnd", "diamond" },
  { "shape-burst", "shapeburst" },
  { 0 },
};
static const LqEnumValue interpolations[] = {
  { "classic", "Gcls", "classic" }, { "perceptual", "Perc", "perceptual" }, { "linear", "Lnr ", "linear" },
  { "smooth", "Smoo", "smooth" },   { "stripes", "GIMs", "stripes" },       { 0 },
};
static const LqEnumValue glow_techniques[] = {
  { "soft", "SfBL", "softMatte" },
  { "precise", "PrBL", "preciseMatte" },
  { 0 },
};
static const LqEnumValue glow_sources[] = {
  { "edge", "SrcE", "edgeGlow" },
  { "center", "SrcC", "centerGlow" },
  { 0 },
};
static const LqEnumValue bevel_techniques[] = {
  { "smooth", "SfBL", "softMatte" },
  { "chisel-hard", "PrBL", "preciseMatte" },
  { "chisel-soft", "Slmt", "slopeLimitMatte" },
  { 0 },
};
static const LqEnumValue bevel_kinds[] = {
  { "inner", "InrB", "innerBevel" },    { "outer", "OtrB", "outerBevel" }, { "emboss", "Embs", "emboss" },
  { "pillow", "PlEb", "pillowEmboss" }, { "stroke", "strokeEmboss" },      { 0 },
};
static const LqEnumValue bevel_directions[] = {
  { "up", "In  ", "stampIn" },
  { "down", "Out ", "stampOut" },
  { 0 },
};
static const LqEnumValue stroke_positions[] = {
  { "outside", "OutF", "outsetFrame" },
  { "inside", "InsF", "insetFrame" },
  { "center", "CtrF", "centeredFrame" },
  { 0 },
};
static const LqEnumValue stroke_fills[] = {
  { "color", "SClr", "solidColor" },
  { "gradient", "GrFl", "gradientFill" },
  { "pattern", "Ptrn", "pattern" },
  { 0 },
};

/* clang-format off */
#define PERCENT .unit = "#Prc", .full_scale = 100
#define DEGREES .unit = "#Ang", .full_scale = 1
#define PIXELS(limit) .unit = "#Pxl", .full_scale = 1, .max = (limit)
#define PERCENT_AS_PIXELS .unit = "#Pxl", .full_scale = 100 /* Spread and Choke have the wrong unit */
#define ONE_OF(type, list) .enum_type = (type), .values = (list)

#define ENABLED { "enab", "enabled" }
#define BLENDING { "Md  ", "blend-mode", ONE_OF ("BlnM", modes) }, { "Opct", "opacity", PERCENT }
#define COLOR { "Clr ", "color" }
#define SIZE { "blur", "size", PIXELS (250) }
#define LIGHT { "uglg", "global-light" }, { "lagl", "angle", DEGREES, .always = TRUE }
#define CONTOUR(key) { "AntA", "contour-antialias" }, { key, "contour" }

#define FALLOFF(spread) \
  { "Ckmt", spread, PERCENT_AS_PIXELS }, SIZE, { "Nose", "noise", PERCENT }, CONTOUR ("TrnS")

#define SHADOW(spread) \
  ENABLED, BLENDING, COLOR, LIGHT, { "Dstn", "distance", PIXELS (0) }, FALLOFF (spread)

#define GRADIENT_COLORS \
  { "Grad", "gradient" }, { "Rvrs", "reverse" }, \
  { "gs99", "interpolation", .other_key = "gradientsInterpolationMethod", \
    ONE_OF ("gradientInterpolationMethodType", interpolations) }

#define GRADIENT \
  GRADIENT_COLORS, { "Angl", "angle", DEGREES }, { "Type", "shape", ONE_OF ("GrdT", shapes) }, \
  { "Dthr", "dither" }, { "Algn", "align" }, { "Scl ", "scale", PERCENT }, \
  { "Ofst", "offset-x", .param_y = "offset-y", PERCENT }

#define PATTERN(link_key) \
  { "Ptrn", "pattern" }, { "Scl ", "pattern-scale", PERCENT, .max = 10 }, { link_key, "link" }, \
  { "phase", "phase-x", .param_y = "phase-y", .full_scale = 1 }

#define PATTERN_ANGLE { "Angl", "pattern-angle", DEGREES }

#define GLOW(spread) \
  ENABLED, BLENDING, COLOR, GRADIENT_COLORS, { "GlwT", "technique", ONE_OF ("BETE", glow_techniques) }, \
  FALLOFF (spread), { "ShdN", "jitter", PERCENT, .always = TRUE }, { "Inpr", "range", PERCENT }

static const LqMappedParam drop_shadow[] = { SHADOW ("spread"), { "layerConceals", "knock-out" }, { 0 } };
static const LqMappedParam inner_shadow[] = { SHADOW ("choke"), { 0 } };
static const LqMappedParam outer_glow[] = { GLOW ("spread"), { 0 } };
static const LqMappedParam inner_glow[] = { GLOW ("choke"), { "glwS", "source", ONE_OF ("IGSr", glow_sources) }, { 0 } };
static const LqMappedParam color_overlay[] = { ENABLED, BLENDING, COLOR, { 0 } };
static const LqMappedParam gradient_overlay[] = { ENABLED, BLENDING, GRADIENT, { 0 } };
static const LqMappedParam pattern_overlay[] = { ENABLED, BLENDING, PATTERN ("Algn"), PATTERN_ANGLE, { 0 } };

static const LqMappedParam satin[] = {
  ENABLED, BLENDING, COLOR, { "Invr", "invert" }, { "lagl", "angle", DEGREES },
  { "Dstn", "distance", PIXELS (250) }, SIZE, CONTOUR ("MpgS"), { 0 },
};

static const LqMappedParam outline[] = {
  ENABLED, BLENDING,
  { "Styl", "position", ONE_OF ("FStl", stroke_positions) },
  { "PntT", "fill", ONE_OF ("FrFl", stroke_fills) },
  { "Sz  ", "size", PIXELS (250) },
  COLOR, GRADIENT, PATTERN ("Lnkd"), PATTERN_ANGLE,
  { "overprint", "overprint" },
  { 0 },
};

static const LqMappedParam bevel[] = {
  ENABLED,
  { "hglM", "highlight-mode", ONE_OF ("BlnM", modes) },
  { "hglC", "highlight-color" },
  { "hglO", "highlight-opacity", PERCENT },
  { "sdwM", "shadow-mode", ONE_OF ("BlnM", modes) },
  { "sdwC", "shadow-color" },
  { "sdwO", "shadow-opacity", PERCENT },
  { "bvlT", "technique", ONE_OF ("bvlT", bevel_techniques) },
  { "bvlS", "kind", ONE_OF ("BESl", bevel_kinds) },
  LIGHT,
  { "Lald", "altitude", DEGREES, .always = TRUE },
  { "srgR", "depth", PERCENT },
  SIZE,
  { "bvlD", "direction", ONE_OF ("BESs", bevel_directions) },
  { "TrnS", "gloss-contour" },
  { "antialiasGloss", "gloss-antialias" },
  { "Sftn", "soften", PIXELS (16) },
  { "useShape", "use-contour" },
  CONTOUR ("MpgS"),
  { "Inpr", "range", PERCENT },
  { "useTexture", "use-texture" },
  { "InvT", "texture-invert" },
  { "textureDepth", "texture-depth", PERCENT },
  PATTERN ("Algn"),
  { 0 },
};
/* clang-format on */

const LqMapping lq_mappings[] = {
  { "drop-shadow", "DrSh", "dropShadowMulti", drop_shadow },
  { "outer-glow", "OrGl", NULL, outer_glow },
  { "pattern-overlay", "patternFill", NULL, pattern_overlay },
  { "gradient-overlay", "GrFl", "gradientFillMulti", gradient_overlay },
  { "color-overlay", "SoFi", "solidFillMulti", color_overlay },
  { "satin", "ChFX", NULL, satin },
  { "inner-glow", "IrGl", NULL, inner_glow },
  { "inner-shadow", "IrSh", "innerShadowMulti", inner_shadow },
  { "outline", "FrFX", "frameFXMulti", outline },
  { "bevel", "ebbl", NULL, bevel },
  { 0 },
};

const LqMapping *
lq_mapping_find (const LqSchema *schema)
{
  for (const LqMapping *mapping = lq_mappings; mapping->effect; mapping++)
    if (g_str_equal (mapping->effect, schema->name))
      return mapping;
  return NULL;
}

const LqMappedParam lq_option_fields[] = {
  { "fillOpacity", "fill-opacity", PERCENT },
  { "blendInterior", "interior-group" },
  { 0 },
};
