#include "style/operations.h"

LQ_DEFINE_PARAMS (style_operation, LQ_STYLE_OPERATION_PARAMS);

const LqSchema lq_style_operation_schema = {
  .name = "style",
  .label = N_ ("Layer Style"),
  .help = N_ ("Draws a list of layer effects in one pass"),
  LQ_PARAMS_OF (style_operation),
};

const LqSchema lq_composite_operation_schema = {
  .name = "composite",
  .label = N_ ("Layer Style on a Backdrop"),
  .help = N_ (
      "Draws the layer on aux with its style over the backdrop on input, so that every blend mode is exact"),
  LQ_PARAMS_OF (style_operation),
};
