#version 450
// sheen: -V -R --amb --aml -C
// deviates: the reference writes a module that uses a variable without a binding
struct Layer { sampler2D maps[2]; };
uniform Layer layers[2];
uniform int which;
vec4 first(sampler2D maps[2]) { return texture(maps[0], vec2(0.0)); }
void main()
{
    texture(layers[which].maps[0], vec2(0.0));
    texture(layers[0].maps[which], vec2(0.0));
    first(layers[0].maps);
}
