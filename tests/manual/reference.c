/* docs/reference.md is made from the parameter declarations. This checks that it is current, or with --write
 * writes it. */
#include "style/controls.h"
#include "style/operations.h"
#include "style/style.h"
#include "support/generated.h"

static const char introduction[] = "# Reference\n\n"
                                   "Every operation and its properties. In a [style](style-format.md), an "
                                   "effect's keys are the same. Lengths are pixels,\n"
                                   "ratios run from 0 to 1, and angles are degrees anticlockwise from the "
                                   "right. Gradients, contours and patterns are\n"
                                   "[text](style-format.md#text-forms). `tools/update-generated` makes this "
                                   "page from the parameter declarations.\n\n"
                                   "As an operation, an effect also has `NAME-stock` for each gradient, "
                                   "contour or pattern `NAME`. It is `custom`, or the\n"
                                   "stock one to use instead. `lacquer:style` also has a switch named after "
                                   "each effect: `keep`, `on` or `off`.\n";

static void
append_default (GString *page, const LqParam *param)
{
  if (param->type >= LQ_PARAM_COLOR)
    g_string_append_printf (page, *param->fallback_text ? "`%s`" : "%snone", param->fallback_text);
  else if (param->choices)
    g_string_append_printf (page, "`%s`", param->choices[(int) param->fallback].nick);
  else if (param->type == LQ_PARAM_FLAG)
    g_string_append (page, param->fallback != 0 ? "`true`" : "`false`");
  else
    g_string_append_printf (page, "%g", param->fallback);
}

static void
append_values (GString *page, const LqParam *param)
{
  static const char *const types[] = {
    [LQ_PARAM_FLAG] = "flag",     [LQ_PARAM_COLOR] = "color",       [LQ_PARAM_TEXT] = "text",
    [LQ_PARAM_CURVE] = "contour", [LQ_PARAM_GRADIENT] = "gradient", [LQ_PARAM_PATTERN] = "pattern"
  };
  static const char *const units[] = { [LQ_UNIT_PIXELS] = " px",
                                       [LQ_UNIT_DEGREES] = "°",
                                       [LQ_UNIT_SECONDS] = " s",
                                       [LQ_UNIT_BOX_X] = " of the width",
                                       [LQ_UNIT_BOX_Y] = " of the height" };

  if (param->choices == lq_blend_mode_choices)
    g_string_append (page, "[blend mode](#blend-modes)");
  else if (param->choices)
    for (const LqChoice *choice = param->choices; choice->nick; choice++)
      g_string_append_printf (page, "%s`%s`", choice > param->choices ? ", " : "", choice->nick);
  else if (types[param->type])
    g_string_append (page, types[param->type]);
  else
    g_string_append_printf (page, "%.10g to %.10g%s", param->min, param->max,
                            units[param->unit] ? units[param->unit] : "");
}

static void
append_operation (GString *page, const LqSchema *schema)
{
  g_string_append_printf (
      page, "\n## lacquer:%s\n\n%s: %c%s.\n\n| Property | Default | Values | Meaning |\n|---|---|---|---|\n",
      schema->name, schema->label, g_ascii_tolower (*schema->help), schema->help + 1);
  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    {
      if (param->hidden)
        continue;
      g_string_append_printf (page, "| `%s` | ", param->name);
      append_default (page, param);
      g_string_append (page, " | ");
      append_values (page, param);
      g_string_append_printf (page, " | %s", param->label);
      if (param->help)
        g_string_append_printf (page, ". %s", param->help);
      if (param->when)
        g_string_append_printf (page, " (when `%s`)", param->when);
      g_string_append (page, " |\n");
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) page = g_string_new (introduction);

  append_operation (page, &lq_style_operation_schema);
  g_string_append_printf (page,
                          "\n## lacquer:composite\n\n%s. Its properties are those of `lacquer:style`.\n",
                          lq_composite_operation_schema.help);
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    append_operation (page, *schema);
  g_string_append (page, "\n## Blend modes\n\n");
  for (const LqChoice *choice = lq_blend_mode_choices; choice->nick; choice++)
    g_string_append_printf (page, "`%s`%s", choice->nick, choice[1].nick ? ", " : ".\n");
  return check_generated ("docs/reference.md", page->str, argv[1], FALSE);
}
