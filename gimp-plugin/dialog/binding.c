#include "dialog/binding.h"

#include "image/light.h"

double
lq_binding_number (const LqBinding *binding)
{
  return lq_param_number (binding->param, binding->settings);
}

const char *
lq_binding_text (const LqBinding *binding)
{
  return lq_param_text (binding->param, binding->settings);
}

LqBinding
lq_binding_sibling (const LqBinding *binding, LqRole role)
{
  return (LqBinding) { binding->editor, binding->settings,
                       lq_schema_find_role (binding->settings->schema, role) };
}

static LqBinding
follow_global_light (const LqBinding *binding)
{
  LqBinding flag = lq_binding_sibling (binding, LQ_ROLE_GLOBAL_LIGHT);
  LqBinding global = lq_binding_sibling (
      &(LqBinding) { binding->editor, &binding->editor->style->options->settings }, binding->param->role);

  return flag.param && lq_param_is_light (binding->param) && lq_binding_number (&flag) != 0 ? global
                                                                                            : *binding;
}

void
lq_binding_set_number (const LqBinding *binding, double number)
{
  LqBinding target = follow_global_light (binding);
  g_autoptr (LqSettings) source = lq_settings_copy (target.settings);

  if (binding->param->type == LQ_PARAM_NUMBER)
    number = CLAMP (number, binding->param->min, binding->param->max);
  if (lq_param_set_number (target.param, source, number, NULL))
    lq_editor_set (target.editor, target.settings, source, target.param);
}

void
lq_binding_set_text (const LqBinding *binding, const char *text)
{
  g_autoptr (LqSettings) source = lq_settings_copy (binding->settings);

  if (lq_param_set_text (binding->param, source, text, NULL))
    lq_editor_set (binding->editor, binding->settings, source, binding->param);
}

void
lq_binding_set_color (const LqBinding *binding, LqColor color)
{
  g_autoptr (LqSettings) source = lq_settings_copy (binding->settings);

  lq_param_set_color (binding->param, source, color);
  lq_editor_set (binding->editor, binding->settings, source, binding->param);
}
