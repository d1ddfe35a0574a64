#include "layers/modes.h"

#include <string.h>

const LqLayerMode *
lq_layer_mode (LqBlendMode mode)
{
  static const LqLayerMode modes[] = {
    [LQ_BLEND_NORMAL] = { GIMP_LAYER_MODE_NORMAL },
    [LQ_BLEND_DISSOLVE] = { GIMP_LAYER_MODE_DISSOLVE },
    [LQ_BLEND_DARKEN] = { GIMP_LAYER_MODE_DARKEN_ONLY },
    [LQ_BLEND_MULTIPLY] = { GIMP_LAYER_MODE_MULTIPLY },
    [LQ_BLEND_COLOR_BURN] = { GIMP_LAYER_MODE_BURN, .overshoot = -1, .pulls = TRUE, .neutral = 1 },
    [LQ_BLEND_LINEAR_BURN] = { GIMP_LAYER_MODE_LINEAR_BURN, .overshoot = -1 },
    [LQ_BLEND_DARKER_COLOR] = { GIMP_LAYER_MODE_LUMA_DARKEN_ONLY },
    [LQ_BLEND_LIGHTEN] = { GIMP_LAYER_MODE_LIGHTEN_ONLY },
    [LQ_BLEND_SCREEN] = { GIMP_LAYER_MODE_SCREEN },
    [LQ_BLEND_COLOR_DODGE] = { GIMP_LAYER_MODE_DODGE, .overshoot = 1, .pulls = TRUE },
    [LQ_BLEND_ADD] = { GIMP_LAYER_MODE_ADDITION, .overshoot = 1 },
    [LQ_BLEND_LIGHTER_COLOR] = { GIMP_LAYER_MODE_LUMA_LIGHTEN_ONLY },
    [LQ_BLEND_OVERLAY] = { GIMP_LAYER_MODE_OVERLAY },
    [LQ_BLEND_SOFT_LIGHT] = { GIMP_LAYER_MODE_SOFTLIGHT },
    [LQ_BLEND_HARD_LIGHT] = { GIMP_LAYER_MODE_HARDLIGHT },
    [LQ_BLEND_VIVID_LIGHT] = { GIMP_LAYER_MODE_VIVID_LIGHT, .pulls = TRUE, .neutral = 0.5f },
    [LQ_BLEND_LINEAR_LIGHT] = { GIMP_LAYER_MODE_LINEAR_LIGHT },
    [LQ_BLEND_PIN_LIGHT] = { GIMP_LAYER_MODE_PIN_LIGHT },
    [LQ_BLEND_HARD_MIX] = { GIMP_LAYER_MODE_HARD_MIX },
    [LQ_BLEND_DIFFERENCE] = { GIMP_LAYER_MODE_DIFFERENCE, .pulls = TRUE },
    [LQ_BLEND_EXCLUSION] = { GIMP_LAYER_MODE_EXCLUSION },
    [LQ_BLEND_SUBTRACT] = { GIMP_LAYER_MODE_SUBTRACT },
    [LQ_BLEND_DIVIDE] = { GIMP_LAYER_MODE_DIVIDE },
    [LQ_BLEND_HUE] = { GIMP_LAYER_MODE_HSV_HUE },
    [LQ_BLEND_SATURATION] = { GIMP_LAYER_MODE_HSV_SATURATION },
    [LQ_BLEND_COLOR] = { GIMP_LAYER_MODE_HSL_COLOR },
    [LQ_BLEND_LUMINOSITY] = { GIMP_LAYER_MODE_LUMINANCE },
  };

  return &modes[mode];
}

static gboolean
has_choice (const LqSettings *effect, const char *name, const char *nick)
{
  return lq_schema_find (effect->schema, name) && strcmp (lq_nick (effect, name), nick) == 0;
}

static gboolean
lies_on_backdrop (const LqSettings *options, const LqSettings *effect)
{
  switch (effect->schema->tier)
    {
    case LQ_TIER_REPAINT:
      return FALSE;
    case LQ_TIER_DROP_SHADOW:
    case LQ_TIER_OUTER_GLOW:
      return TRUE;
    case LQ_TIER_OUTLINE:
      if (!lq_is (effect, "position", "inside") || !lq_int (effect, "overprint"))
        return TRUE;
      break;
    case LQ_TIER_BEVEL:
      if (!lq_is (effect, "kind", "inner") && !lq_is (effect, "kind", "stroke"))
        return TRUE;
      break;
    default:
      break;
    }
  return lq_number (options, "fill-opacity") < 1;
}

/* Black multiplies, and white screens, exactly as it paints. */
static gboolean
equals_normal (const LqSettings *effect, const LqParam *mode)
{
  g_autoptr (GString) color_name = g_string_new (mode->name);
  const char *nick = lq_nick (effect, mode->name);

  if (strcmp (nick, "normal") == 0 || strcmp (nick, "dissolve") == 0)
    return TRUE;
  g_string_replace (color_name, "blend-", "", 1);
  g_string_replace (color_name, "mode", "color", 1);
  if (!lq_schema_find (effect->schema, color_name->str) || has_choice (effect, "fill", "gradient")
      || has_choice (effect, "fill", "pattern"))
    return FALSE;

  LqColor color = lq_color (effect, color_name->str);
  float sum = color.r + color.g + color.b;

  return (sum == 0 && strcmp (nick, "multiply") == 0) || (sum == 3 && strcmp (nick, "screen") == 0);
}

gboolean
lq_mode_needs_backdrop (const LqSettings *options, const LqSettings *effect, const LqParam *param)
{
  return param->choices == lq_blend_mode_choices && lies_on_backdrop (options, effect)
         && !equals_normal (effect, param);
}
