/* A GEGL operation for a schema: an effect's, or one of the two that draw a whole style. */
#pragma once

#include "style/settings.h"

void lq_operation_register (const LqSchema *schema);
