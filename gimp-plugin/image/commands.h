/* The commands that reach beyond one layer's style, and the arguments of each. */
#pragma once

#include "../commands.h"

LqCommand lq_command_edit, lq_command_scale, lq_command_scale_image, lq_command_light, lq_command_select,
    lq_command_hide, lq_command_hide_all, lq_command_animate;

LqArguments lq_scale_image_arguments, lq_light_arguments, lq_hide_arguments, lq_animate_arguments;
