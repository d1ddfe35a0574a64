#pragma once

#include "dialog/editor.h"

/* The parameter of the style that a widget edits. */
typedef struct
{
  LqEditor *editor;
  LqSettings *settings;
  const LqParam *param;
} LqBinding;

/* The light of an effect that uses the global light is the style's. */
double lq_binding_number (const LqBinding *binding);
const char *lq_binding_text (const LqBinding *binding);
void lq_binding_set_number (const LqBinding *binding, double number);
void lq_binding_set_text (const LqBinding *binding, const char *text);
void lq_binding_set_color (const LqBinding *binding, LqColor color);

/* Another parameter of the same effect. Its `param` is NULL if there is none in that role. */
LqBinding lq_binding_sibling (const LqBinding *binding, LqRole role);
