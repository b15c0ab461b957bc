const float sibling = 2.0;
