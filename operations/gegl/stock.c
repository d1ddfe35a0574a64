#include "gegl/stock.h"

#include "style/curve.h"
#include "style/gradient.h"
#include "style/pattern.h"
#include "style/style.h"

/* NULL for the other types. */
static const LqChoice *
stock_of (const LqParam *param)
{
  return param->type == LQ_PARAM_CURVE      ? lq_stock_curves
         : param->type == LQ_PARAM_GRADIENT ? lq_stock_gradients
         : param->type == LQ_PARAM_PATTERN  ? lq_stock_patterns
                                            : NULL;
}

static LqParam
new_choice (const LqParam *text, gsize offset)
{
  GArray *choices = g_array_new (TRUE, TRUE, sizeof (LqChoice));

  g_array_append_vals (choices, &(LqChoice) { "custom", N_ ("As typed below") }, 1);
  g_array_append_vals (choices, stock_of (text), lq_choice_count (stock_of (text)));
  return (LqParam) { g_strconcat (text->name, "-stock", NULL),
                     offset,
                     LQ_PARAM_CHOICE,
                     .label = text->label,
                     .choices = (LqChoice *) g_array_free (choices, FALSE),
                     .when = text->when };
}

const LqSchema *
lq_schema_with_stock (const LqSchema *effect)
{
  LqSchema *schema = g_memdup2 (effect, sizeof *effect);
  GArray *params = g_array_new (FALSE, FALSE, sizeof (LqParam));

  for (int i = 0; i < effect->n_params; i++)
    {
      LqParam param = effect->params[i];

      if (stock_of (&param))
        {
          LqParam choice = new_choice (&param, schema->size);

          g_array_append_val (params, choice);
          schema->size += sizeof (int);
          param.when = g_strconcat (choice.name, " {custom}", param.when ? " & " : NULL, param.when, NULL);
        }
      g_array_append_val (params, param);
    }
  schema->n_params = (int) params->len;
  schema->params = (LqParam *) g_array_free (params, FALSE);
  return schema;
}

LqSettings *
lq_settings_resolve_stock (const LqSettings *properties)
{
  const LqSchema *schema = properties->schema;
  LqSettings *effect = lq_settings_new (lq_effect_schema_find (schema->name));

  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    {
      int index = stock_of (param) ? (int) lq_param_number (param - 1, properties) - 1 : -1;

      if (index >= 0)
        lq_param_set_text (param, effect,
                           param->type == LQ_PARAM_GRADIENT ? lq_stock_gradient_texts[index]
                                                            : stock_of (param)[index].nick,
                           NULL);
      else if (param->offset < effect->schema->size)
        lq_param_copy (param, effect, properties);
    }
  return effect;
}
