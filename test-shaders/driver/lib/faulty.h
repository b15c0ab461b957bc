float gain = missing * 2.0;
