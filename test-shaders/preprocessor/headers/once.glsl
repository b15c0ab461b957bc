#pragma once
float once() { return 3.0; }
