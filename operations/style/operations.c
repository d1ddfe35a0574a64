#include "style/operations.h"

#include "effect-list.h"

/* clang-format off */
#define SWITCH_MEMBER(name) LqSwitch name##_switch;
typedef struct
{
  LqStyleProperties properties;
  LQ_EACH_EFFECT (SWITCH_MEMBER)
} WithSwitches;

#define SWITCH_ROW(name) \
  { LQ_DASHED (#name), offsetof (WithSwitches, name##_switch), .label = "", \
    LQ_CHOICE_ROW (LqSwitch, LQ_SWITCH_CHOICES, LQ_SWITCH_KEEP, .role = LQ_ROLE_SWITCH, .hidden = TRUE) },
#define ROWS(P) LQ_STYLE_OPERATION_PARAMS (P) LQ_EACH_EFFECT (SWITCH_ROW) LQ_COAT_PARAM (P)
LQ_DEFINE_PARAMS (style_operation, ROWS);

#define FIRST_ROWS(count) .params = style_operation_params, .n_params = (count), .size = sizeof (WithSwitches)
#define WITHOUT_COAT FIRST_ROWS (G_N_ELEMENTS (style_operation_params) - 1)
/* clang-format on */

const LqSchema lq_style_operation_schema = {
  .name = "style",
  .label = N_ ("Layer Style"),
  .help = N_ ("Draws a list of layer effects in one pass"),
  WITHOUT_COAT,
};

const LqSchema lq_composite_operation_schema = {
  .name = "composite",
  .label = N_ ("Layer Style on a Backdrop"),
  .help = N_ (
      "Draws the layer on aux with its style over the backdrop on input, so that every blend mode is exact"),
  WITHOUT_COAT,
};

const LqSchema lq_coat_operation_schema = { "coat", "Coat", "Draws one coat of a style",
                                            FIRST_ROWS (G_N_ELEMENTS (style_operation_params)) };

char *
lq_style_properties_json (const LqStyleProperties *properties)
{
  GString *json = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (style_operation_params); i++)
    if (style_operation_params[i].role == LQ_ROLE_JSON)
      g_string_append (json, lq_param_text (&style_operation_params[i], &properties->settings));
  return g_string_free (json, FALSE);
}

/* Switching on adds a plain effect to a style that has none of the kind, and leaves one that shows any as it
 * is. */
static void
switch_kind (LqStyle *style, const LqSchema *kind, gboolean on)
{
  LqSettings *last = NULL;
  gboolean any_on = FALSE;

  for (guint i = 0; i < style->effects->len; i++)
    {
      LqSettings *effect = style->effects->pdata[i];

      if (effect->schema != kind)
        continue;
      effect->enabled &= on;
      any_on |= effect->enabled;
      last = effect;
    }
  if (on && last && !any_on)
    last->enabled = TRUE;
  if (on && !last && kind->tier != LQ_TIER_NODE && style->effects->len < LQ_STYLE_MAX_EFFECTS)
    lq_effect_use_global_light (lq_style_append (style, kind));
}

void
lq_style_properties_adjust (const LqStyleProperties *properties, LqStyle *style)
{
  for (gsize i = 0; i < G_N_ELEMENTS (style_operation_params); i++)
    {
      const LqParam *param = &style_operation_params[i];
      LqSwitch position = param->role == LQ_ROLE_SWITCH
                              ? (LqSwitch) lq_param_number (param, &properties->settings)
                              : LQ_SWITCH_KEEP;

      if (position != LQ_SWITCH_KEEP)
        switch_kind (style, lq_effect_schema_find (param->name), position == LQ_SWITCH_ON);
    }
  if (properties->set_light)
    {
      style->options->light_angle = properties->light_angle;
      style->options->light_altitude = properties->light_altitude;
    }
  lq_style_scale (style, properties->scale);
}
