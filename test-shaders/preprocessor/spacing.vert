#version 310 es
// sheen: -E
#extension GL_EXT_shader_io_blocks:enable
#pragma optimize ( off )
void main ( ) {
    for(int i=0;i<3;++i) a [ i ] . x+=f (i , (1.0e3)) ;   /* gone */ if(b) return ;

	x = 0x1Fu \
      + 2;
}
