#include "style/operations.h"

LQ_DEFINE_PARAMS (style_operation, LQ_COAT_OPERATION_PARAMS);

#define WITHOUT_COAT                                                                                         \
  .params = style_operation_params, .n_params = G_N_ELEMENTS (style_operation_params) - 1,                   \
  .size = sizeof (LqStyleProperties)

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
                                            LQ_PARAMS_OF (style_operation) };

char *
lq_style_properties_json (const LqStyleProperties *properties)
{
  GString *json = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (style_operation_params); i++)
    if (style_operation_params[i].role == LQ_ROLE_JSON)
      g_string_append (json, lq_param_text (&style_operation_params[i], &properties->settings));
  return g_string_free (json, FALSE);
}
