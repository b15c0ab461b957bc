#version 300 es
// sheen: -C
precision mediump float;
varying float old;
noperspective in float later;
float packed;
float goto;
