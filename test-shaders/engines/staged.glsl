#pragma shader_stage(compute)
