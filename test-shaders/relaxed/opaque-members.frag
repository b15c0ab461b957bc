#version 450
// sheen: -V -R --amb --aml -i -H
struct Layer { sampler2D maps[2]; float weight; };
struct Material { Layer layers[2]; sampler2D mask; };
uniform Material material;
out vec4 colour;
vec4 blend(Layer layer) { return texture(layer.maps[1], vec2(layer.weight)); }
void main() { colour = blend(material.layers[1]) + texture(material.mask, vec2(0.0)); }
