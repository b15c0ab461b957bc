/* The elementary functions, with the same bits on every machine: each C library has last digits of its own.
 * They are worked out to about 100 bits and then rounded. Special cases are those of C11's Annex F. */
#ifndef SHEEN_SUPPORT_ELEMENTARY_H
#define SHEEN_SUPPORT_ELEMENTARY_H

double sine(double angle);
double cosine(double angle);
double tangent(double angle);
double arc_sine(double x);
double arc_cosine(double x);
double arc_tangent(double y, double x);

double hyperbolic_sine(double x);
double hyperbolic_cosine(double x);
double hyperbolic_tangent(double x);
double area_sine(double x);
double area_cosine(double x);
double area_tangent(double x);

double exponential(double x);
double natural_logarithm(double x);
double binary_logarithm(double x);
double power(double base, double exponent);

#endif
