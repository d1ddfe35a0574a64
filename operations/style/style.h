/* A style: its own options and a list of effects. Plain data, with no knowledge of rendering. */
#pragma once

#include "style/settings.h"

#define LQ_STYLE_MAX_EFFECTS 100
#define LQ_MAX_CELL_SIDE 65536
#define LQ_STYLE_MAX_PATTERN_MEGAPIXELS 64

/* clang-format off */
#define LQ_EDGE_RULES(C) C (LQ_EDGES_EXACT, "exact", N_ ("Exact")) C (LQ_EDGES_PHOTOSHOP, "photoshop", N_ ("Photoshop"))
LQ_DECLARE_CHOICES (LqEdgeRule, LQ_EDGE_RULES);

/* In 8-bit levels of one channel, as in Photoshop. LqBlendIf has the same members. */
#define LQ_BLEND_IF_PARAMS(P, channel, label) \
  P (FLAG, blend_if_##channel, label, FALSE, .advanced = TRUE, \
     .help = N_ ("Hide the layer’s own pixels where they, or the layers below, are dark or bright")) \
  LQ_LEVEL_PARAM (P, channel, _hide_below, N_ ("This layer: hidden below"), 0) \
  LQ_LEVEL_PARAM (P, channel, _show_from, N_ ("This layer: shown from"), 0) \
  LQ_LEVEL_PARAM (P, channel, _show_to, N_ ("This layer: shown up to"), 255) \
  LQ_LEVEL_PARAM (P, channel, _hide_above, N_ ("This layer: hidden above"), 255) \
  LQ_LEVEL_PARAM (P, channel, _under_hide_below, N_ ("Underlying: hidden below"), 0) \
  LQ_LEVEL_PARAM (P, channel, _under_show_from, N_ ("Underlying: shown from"), 0) \
  LQ_LEVEL_PARAM (P, channel, _under_show_to, N_ ("Underlying: shown up to"), 255) \
  LQ_LEVEL_PARAM (P, channel, _under_hide_above, N_ ("Underlying: hidden above"), 255)
#define LQ_LEVEL_PARAM(P, channel, name, label, fallback) \
  P (INTEGER, channel##name, label, fallback, 0, 255, .advanced = TRUE, .when = "blend-if-" #channel)

#define LQ_CELL_PARAM(P, member, label, role_) \
  P (INTEGER, member, label, 0, 0, LQ_MAX_CELL_SIDE, .slider_max = 256, .advanced = TRUE, .role = (role_), \
     .help = N_ ("Treat each cell of a sprite sheet as a layer of its own; 0 is the whole layer"))
#define LQ_CELL_PARAMS(P) \
  LQ_CELL_PARAM (P, cell_width, N_ ("Cell width"), LQ_ROLE_CELL_WIDTH) \
  LQ_CELL_PARAM (P, cell_height, N_ ("Cell height"), LQ_ROLE_CELL_HEIGHT)

#define LQ_STYLE_PARAMS(P) \
  P (TEXT, name, N_ ("Name"), "") \
  P (TEXT, collection, "Collection", "", .hidden = TRUE) \
  P (TEXT, tags, "Tags", "", .hidden = TRUE) \
  P (NUMBER, thickness, "Thickness", 0, 0, 1e6, LQ_UNIT_NONE, .hidden = TRUE) \
  P (RATIO, fill_opacity, N_ ("Fill opacity"), 1, .help = N_ ("Fades the layer’s own pixels but not its effects")) \
  P (ANGLE, light_angle, N_ ("Global light angle"), 120, .role = LQ_ROLE_LIGHT_ANGLE) \
  P (NUMBER, light_altitude, N_ ("Global light altitude"), 30, 0, 90, LQ_UNIT_DEGREES, \
     .role = LQ_ROLE_LIGHT_ALTITUDE) \
  P (FLAG, interior_group, N_ ("Blend interior effects as a group"), FALSE, .advanced = TRUE, \
     .help = N_ ("Fill opacity also fades the overlays, satin and inner glow")) \
  P (CHOICE, edges, N_ ("Edges"), LqEdgeRule, LQ_EDGE_RULES, LQ_EDGES_EXACT, .advanced = TRUE, \
     .help = N_ ("Measure from the exact contour, or from whole pixels as Photoshop does")) \
  LQ_CELL_PARAMS (P) \
  P (FLAG, wrap, N_ ("Wrap as a tile"), FALSE, .advanced = TRUE, \
     .help = N_ ("Join opposite borders, so that the result still tiles")) \
  P (FLAG, pixel_art, N_ ("Pixel art"), FALSE, .advanced = TRUE, \
     .help = N_ ("Whole-pixel offsets, hard edges, and patterns enlarged without blending")) \
  P (MODE, blend_mode, N_ ("Fill blend mode"), LQ_BLEND_NORMAL, \
     .help = N_ ("How the layer’s own pixels blend, apart from its effects")) \
  P (FLAG, transparency_shapes, N_ ("Transparency shapes the layer"), TRUE, .advanced = TRUE, \
     .help = N_ ("Otherwise the effects follow the layer’s box, and transparency acts as fill opacity")) \
  P (FLAG, type, N_ ("Mix edges as type"), FALSE, .advanced = TRUE, \
     .help = N_ ("Photoshop mixes the edge pixels of type in a gamma of their own")) \
  P (NUMBER, type_gamma, N_ ("Type gamma"), 1.45, 1, 2.2, LQ_UNIT_NONE, .advanced = TRUE, .when = "type") \
  LQ_BLEND_IF_PARAMS (P, gray, N_ ("Blend If: gray")) \
  LQ_BLEND_IF_PARAMS (P, red, N_ ("Blend If: red")) \
  LQ_BLEND_IF_PARAMS (P, green, N_ ("Blend If: green")) \
  LQ_BLEND_IF_PARAMS (P, blue, N_ ("Blend If: blue")) \
  P (TEXT, profile, N_ ("Color profile"), "", .hidden = TRUE, \
     .help = N_ ("The ICC profile, in base64, in which the colors are given and blended"))
/* clang-format on */
LQ_DECLARE_SETTINGS (style, LqOptions, LQ_STYLE_PARAMS);

typedef struct
{
  LqOptions *options;
  GPtrArray *effects; /* owns its LqSettings */
} LqStyle;

/* Every effect and node, ending with NULL. */
extern const LqSchema *const lq_effect_schemas[];

/* NULL if there is no effect or node of that name. */
const LqSchema *lq_effect_schema_find (const char *name);

LqStyle *lq_style_new (void);
LqStyle *lq_style_copy (const LqStyle *style);
gboolean lq_style_equal (const LqStyle *a, const LqStyle *b);
void lq_style_free (LqStyle *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqStyle, lq_style_free)

/* The plain style that lacquer:style draws when it is given none. */
LqStyle *lq_style_new_default (void);

/* Appends an effect at its defaults. The style owns the result. */
LqSettings *lq_style_append (LqStyle *style, const LqSchema *schema);

/* Gives a new effect of the style a seed that no other of its kind has, so that their noise differs. */
void lq_style_reseed (const LqStyle *style, LqSettings *effect);

void lq_style_set_name (LqStyle *style, const char *name);

/* Readers call this after each effect, so that a small file cannot ask for gigabytes of patterns. */
gboolean lq_style_check_limits (const LqStyle *style, GError **error);

/* Whether any effect that is on may show the layers below. */
gboolean lq_style_shows_backdrop (const LqStyle *style);

/* Scale Effects: multiplies every length by `factor`. */
void lq_style_scale (LqStyle *style, double factor);

/* Copies the style's light into each effect that uses the global one. */
void lq_style_apply_global_light (LqStyle *style);
void lq_effect_follow_light (LqSettings *effect, const LqStyle *style);

/* As in Photoshop, a new effect of its kinds uses the global light if it can. */
void lq_effect_use_global_light (LqSettings *effect);
