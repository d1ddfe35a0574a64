#include "image/light.h"

#include "layers/styles.h"

gboolean
lq_param_is_light (const LqParam *param)
{
  return param->role == LQ_ROLE_LIGHT_ANGLE || param->role == LQ_ROLE_LIGHT_ALTITUDE;
}

gboolean
lq_style_uses_light (const LqStyle *style)
{
  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];
      const LqParam *is_global = lq_schema_find_role (effect->schema, LQ_ROLE_GLOBAL_LIGHT);

      if (is_global && lq_param_number (is_global, effect) != 0)
        return TRUE;
    }
  return FALSE;
}

LqLight
lq_style_light (const LqStyle *style)
{
  return (LqLight) { style->options->light_angle, style->options->light_altitude };
}

gboolean
lq_light_equal (const LqStyle *a, const LqStyle *b)
{
  return lq_style_light (a).angle == lq_style_light (b).angle
         && lq_style_light (a).altitude == lq_style_light (b).altitude;
}

void
lq_style_set_light (LqStyle *style, LqLight light)
{
  style->options->light_angle = light.angle;
  style->options->light_altitude = light.altitude;
  lq_style_apply_global_light (style);
}

static gboolean
turn (LqStyle *style, gconstpointer light, GError **error)
{
  lq_style_set_light (style, *(const LqLight *) light);
  return TRUE;
}

GimpLayer *
lq_layer_turn_light (GimpLayer *layer, gconstpointer data, GError **error)
{
  return lq_layer_change_styles (layer, turn, data, error);
}
