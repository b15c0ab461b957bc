"""Random valid GLSL programs. A seed decides everything: `runner.generate(seed)` is the place to start."""
