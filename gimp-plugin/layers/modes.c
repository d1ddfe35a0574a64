#include "layers/modes.h"

#include <string.h>

#include "style/controls.h"

const LqLayerMode *
lq_layer_mode (const char *nick)
{
  static const LqLayerMode modes[] = {
    { "normal", GIMP_LAYER_MODE_NORMAL },
    { "dissolve", GIMP_LAYER_MODE_DISSOLVE },
    { "darken", GIMP_LAYER_MODE_DARKEN_ONLY },
    { "multiply", GIMP_LAYER_MODE_MULTIPLY },
    { "color-burn", GIMP_LAYER_MODE_BURN, .overshoot = -1, .pulls = TRUE, .neutral = 1 },
    { "linear-burn", GIMP_LAYER_MODE_LINEAR_BURN, .overshoot = -1 },
    { "darker-color", GIMP_LAYER_MODE_LUMA_DARKEN_ONLY },
    { "lighten", GIMP_LAYER_MODE_LIGHTEN_ONLY },
    { "screen", GIMP_LAYER_MODE_SCREEN },
    { "color-dodge", GIMP_LAYER_MODE_DODGE, .overshoot = 1, .pulls = TRUE },
    { "add", GIMP_LAYER_MODE_ADDITION, .overshoot = 1 },
    { "lighter-color", GIMP_LAYER_MODE_LUMA_LIGHTEN_ONLY },
    { "overlay", GIMP_LAYER_MODE_OVERLAY },
    { "soft-light", GIMP_LAYER_MODE_SOFTLIGHT },
    { "hard-light", GIMP_LAYER_MODE_HARDLIGHT },
    { "vivid-light", GIMP_LAYER_MODE_VIVID_LIGHT, .pulls = TRUE, .neutral = 0.5f },
    { "linear-light", GIMP_LAYER_MODE_LINEAR_LIGHT },
    { "pin-light", GIMP_LAYER_MODE_PIN_LIGHT },
    { "hard-mix", GIMP_LAYER_MODE_HARD_MIX },
    { "difference", GIMP_LAYER_MODE_DIFFERENCE, .pulls = TRUE },
    { "exclusion", GIMP_LAYER_MODE_EXCLUSION },
    { "subtract", GIMP_LAYER_MODE_SUBTRACT },
    { "divide", GIMP_LAYER_MODE_DIVIDE },
    { "hue", GIMP_LAYER_MODE_HSV_HUE },
    { "saturation", GIMP_LAYER_MODE_HSV_SATURATION },
    { "color", GIMP_LAYER_MODE_HSL_COLOR },
    { "luminosity", GIMP_LAYER_MODE_LUMINANCE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    if (strcmp (modes[i].nick, nick) == 0)
      return &modes[i];
  g_return_val_if_reached (&modes[0]);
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
