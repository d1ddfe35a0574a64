#include "gegl/properties.h"

#include <math.h>

#define FLAGS ((GParamFlags) (G_PARAM_READWRITE | G_PARAM_CONSTRUCT | GEGL_PARAM_PAD_INPUT))

/* Type names are global, so each has the operation and the property in it. */
static GType
register_choices (const LqSchema *schema, const LqParam *param)
{
  int count = lq_choice_count (param->choices);
  GEnumValue *values = g_new0 (GEnumValue, count + 1);
  g_autofree char *name = g_strdup_printf ("Lacquer-%s-%s-choice", schema->name, param->name);

  for (int i = 0; i < count; i++)
    values[i] = (GEnumValue) { i, _ (param->choices[i].label), param->choices[i].nick };
  return g_enum_register_static (name, values);
}

static GParamSpec *
new_number (const LqParam *param, const char *label, const char *help)
{
  GParamSpec *spec = gegl_param_spec_double (param->name, label, help, param->min, param->max,
                                             param->fallback, param->min, param->max, 1, FLAGS);
  GeglParamSpecDouble *slider = GEGL_PARAM_SPEC_DOUBLE (spec);

  lq_param_slider_range (param, &slider->ui_minimum, &slider->ui_maximum);

  gboolean is_fine = slider->ui_maximum - slider->ui_minimum <= 10;

  gegl_param_spec_double_set_steps (slider, is_fine ? 0.01 : 1, is_fine ? 0.1 : 10);
  gegl_param_spec_double_set_digits (slider, is_fine ? 3 : 2);
  return spec;
}

static GParamSpec *
new_spec (const LqSchema *schema, const LqParam *param)
{
  const char *name = param->name,
             *label = _ (param->role == LQ_ROLE_SWITCH ? lq_effect_schema_find (name)->label : param->label),
             *help = param->help ? _ (param->help) : label;
  int fallback = (int) param->fallback;

  switch (param->type)
    {
    case LQ_PARAM_NUMBER:
      return new_number (param, label, help);
    case LQ_PARAM_INTEGER:
      return gegl_param_spec_int (name, label, help, (int) param->min, (int) param->max, fallback,
                                  (int) param->min, (int) param->max, 1, FLAGS);
    case LQ_PARAM_SEED:
      return gegl_param_spec_seed (name, label, help, FLAGS);
    case LQ_PARAM_FLAG:
      return g_param_spec_boolean (name, label, help, fallback, FLAGS);
    case LQ_PARAM_CHOICE:
      return gegl_param_spec_enum (name, label, help, register_choices (schema, param), fallback, FLAGS);
    case LQ_PARAM_COLOR:
      return gegl_param_spec_color_from_string (name, label, help, param->fallback_text, FLAGS);
    default:
      /* Never a file path: that would hide every later property from scripts. */
      return g_param_spec_string (name, label, help, param->fallback_text, FLAGS);
    }
}

/* A node is never in a style, so its switch does nothing. */
static gboolean
is_shown (const LqParam *param)
{
  return param->role == LQ_ROLE_SWITCH ? lq_effect_schema_find (param->name)->tier != LQ_TIER_NODE
                                       : !param->style_only && !param->hidden;
}

/* Hints for GIMP's own dialog. */
static void
describe (GParamSpec *spec, const LqParam *param)
{
  static const char *const units[] = { [LQ_UNIT_PIXELS] = "pixel-distance",
                                       [LQ_UNIT_DEGREES] = "degree",
                                       [LQ_UNIT_BOX_X] = "relative-coordinate",
                                       [LQ_UNIT_BOX_Y] = "relative-coordinate" };

  /* GIMP draws a dial only for a full circle. */
  if (units[param->unit] && (param->unit != LQ_UNIT_DEGREES || param->min < 0))
    gegl_param_spec_set_property_key (spec, "unit", units[param->unit]);
  if (param->unit == LQ_UNIT_BOX_X || param->unit == LQ_UNIT_BOX_Y)
    gegl_param_spec_set_property_key (spec, "axis", param->unit == LQ_UNIT_BOX_X ? "x" : "y");
  if (param->role == LQ_ROLE_NOTICE)
    gegl_param_spec_set_property_key (spec, "error", "true");
  else if (!is_shown (param) || param->when)
    gegl_param_spec_set_property_key (spec, "visible", is_shown (param) ? param->when : "0");
}

void
lq_properties_install (GObjectClass *class, const LqSchema *schema)
{
  for (int i = 0; i < schema->n_params; i++)
    {
      GParamSpec *spec = new_spec (schema, &schema->params[i]);

      describe (spec, &schema->params[i]);
      g_object_class_install_property (class, i + 1, spec);
    }
}

/* GIMP's colors may lie outside sRGB, so only the absurd is cut off. */
static LqColor
read_color (GeglColor *given)
{
  float c[4];

  gegl_color_get_pixel (given, babl_format ("R'G'B'A float"), c);
  for (int i = 0; i < 3; i++)
    c[i] = fminf (fmaxf (c[i], -4), 16);
  return (LqColor) { c[0], c[1], c[2], fminf (fmaxf (c[3], 0), 1) };
}

static gboolean
read_value (LqSettings *settings, const LqParam *param, const GValue *value, GError **error)
{
  GValue number = G_VALUE_INIT;

  if (lq_param_is_text (param))
    return !g_value_get_string (value)
           || lq_param_set_text (param, settings, g_value_get_string (value), error);
  if (param->type == LQ_PARAM_COLOR)
    {
      if (g_value_get_object (value))
        lq_param_set_color (param, settings, read_color (g_value_get_object (value)));
      return TRUE;
    }
  if (param->type == LQ_PARAM_FLAG || param->type == LQ_PARAM_CHOICE)
    return lq_param_set_number (
        param, settings, G_VALUE_HOLDS_ENUM (value) ? g_value_get_enum (value) : g_value_get_boolean (value),
        error);
  g_value_transform (value, g_value_init (&number, G_TYPE_DOUBLE));
  return lq_param_set_number (param, settings, g_value_get_double (&number), error);
}

LqSettings *
lq_properties_read (const LqSchema *schema, const GValue *values, GError **error)
{
  g_autoptr (LqSettings) settings = lq_settings_new (schema);

  for (int i = 0; i < schema->n_params; i++)
    if (!read_value (settings, &schema->params[i], &values[i], error))
      return NULL;
  return g_steal_pointer (&settings);
}
