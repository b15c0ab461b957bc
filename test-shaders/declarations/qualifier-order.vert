#version 400
// Before 4.20, qualifiers have a fixed order.
precise invariant flat centroid out highp float ordered;
centroid flat out float interpolation_late;
out centroid float auxiliary_late;
flat invariant out float invariant_late;
out precise float precise_late;
flat smooth out float two_interpolations;
uniform const float two_storages = 1.0;
flat flat out float repeated;

void parameters(const in float a, in const float b, in out float c) {}

void main()
{
    uniform float nested;
    flat float nested_interpolation;
}
