float helper() { return 1.0; }
