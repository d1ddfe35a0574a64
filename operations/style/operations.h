/* The properties of the two operations that draw a whole style. */
#pragma once

#include "style/settings.h"

extern const LqSchema lq_style_operation_schema;
extern const LqSchema lq_composite_operation_schema;
